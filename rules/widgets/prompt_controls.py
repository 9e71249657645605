"""The controls that ask a game's next question."""

from collections.abc import Callable, Container
from functools import partial
from itertools import groupby
from typing import Any

from ipywidgets import HTML, Box, Button

from rules.core.dice import notation
from rules.core.game import Game
from rules.play.session import GameAction
from rules.widgets import controls
from rules.widgets.dice_entry import DiceEntry, SymbolEntry
from rules.widgets.markup import tag


class PromptControls:
    """Roll for me, enter my dice, or take an option. Each press hands `make` a move."""

    def __init__(
        self, make: Callable[[GameAction], object], symbols: SymbolEntry | None = None
    ) -> None:
        self._make = make
        self._question: object = None
        self._buttons: dict[str, Button] = {}
        self._rows: dict[str, Box] = {}
        self._offered: Container[str] = ()
        self._roll = controls.button("Roll for me", self._roll_for_me, primary=True)
        self._entry = DiceEntry(make, symbols)
        self._own_dice = controls.box("rb-bare", self._entry)
        self._words = controls.text("In your own words")
        self.write_in = controls.box(
            "rb-row",
            self._words,
            controls.button("Go on", partial(make, self._write_in), primary=True),
        )
        self.write_in.add_class("rb-write-in")
        self.asking = HTML()
        self.dice = controls.box("rb-row", self._roll, self._own_dice)
        self.options = controls.box("rb-options")

    def show(self, game: Game[Any]) -> None:
        roll, choice = game.next_roll, game.choice
        asking = choice.label if choice else "The fight is over."
        if roll:
            asking = f"{roll.label} ({notation(roll.dice)})"
        # Asking empties the dice boxes, where the reader may be typing by the time it lands.
        question = game.seed, game.steps, roll and roll.dice
        if roll and question != self._question:
            self._entry.ask_for(roll.dice)
        self._question = question
        self.asking.value = tag("p", asking, class_="rb-asking")
        self._roll.disabled = not roll
        controls.show(self.dice, roll or not choice)
        controls.show(self._own_dice, roll and roll.dice)
        controls.show(self.write_in, choice and choice.write_in)

        # Rolling takes the usual option, so that one needs no button of its own.
        options = dict(choice.options) if choice else {}
        if choice and choice.usual and roll:
            del options[choice.usual]
        self._offered, rows = options, []
        for group, alike in groupby(options, key=lambda option: option.partition(":")[0]):
            row = self._rows.get(group) or self._rows.setdefault(group, controls.box("rb-row"))
            row.children = [self._button(option, options[option]) for option in alike]
            rows.append(row)
        self.options.children = rows
        controls.show(self.asking, True)

    def hide(self) -> None:
        """Until the next `show`."""
        self._question, self._offered = None, ()
        self._roll.disabled = True
        self.options.children = []
        for part in (self.asking, self.dice, self.write_in):
            controls.show(part, False)

    def _roll_for_me(self) -> None:
        if not self._roll.disabled:
            self._make(Game.roll)

    def _choose(self, option: str) -> None:
        """Another tab may have moved on while the press was on its way."""
        if option in self._offered:
            self._make(lambda game: game.choose(option))

    def _write_in(self, game: Game[Any]) -> Game[Any]:
        after = game.choose(self._words.value)
        self._words.value = ""
        return after

    def _button(self, option: str, label: str) -> Button:
        """A button always means one option, so a press that arrives late cannot pick another."""
        if option not in self._buttons:
            self._buttons[option] = controls.button(label, partial(self._choose, option))
        self._buttons[option].description = label
        return self._buttons[option]
