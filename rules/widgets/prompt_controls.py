"""The controls that ask a game's next question."""

from collections.abc import Callable, Container
from functools import partial
from itertools import groupby
from typing import Any

from ipywidgets import HTML, Box, Button

from rules.core.dice import notation
from rules.core.game import Game
from rules.play.autoplay import ROLL_FOR_ME, NextMove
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
        self._on_press: Callable[[], object] | None = None
        self.button = controls.button(ROLL_FOR_ME, self._press, primary=True)
        self._entry = DiceEntry(make, symbols)
        self.entry = controls.box("rb-bare", self._entry)
        self.entry.add_class("rb-entry")
        self._words = controls.text("In your own words")
        self.write_in = controls.box(
            "rb-row",
            self._words,
            controls.button("Go on", partial(make, self._write_in), primary=True),
        )
        self.write_in.add_class("rb-write-in")
        self.asking = HTML()
        self.dice = controls.box("rb-row", self.button, self.entry)
        self.options = controls.box("rb-options")

    def show(
        self, game: Game[Any], next_move: NextMove | None = None, hidden: Container[str] = ()
    ) -> None:
        """The big button makes the `next_move`. Without one, it rolls."""
        roll, choice = game.next_roll, game.choice
        asking = choice.label if choice else "The fight is over."
        if roll:
            asking = f"{roll.label} ({notation(roll.dice)})"
            next_move = next_move or NextMove(ROLL_FOR_ME, Game.roll)
        # Asking empties the dice boxes, where the reader may be typing by the time it lands.
        question = game.seed, game.steps, roll and roll.dice
        if roll and question != self._question:
            self._entry.ask_for(roll.dice)
        self._question = question
        self.asking.value = tag("p", asking, class_="rb-asking")
        if next_move:
            self.offer(next_move.label, partial(self._make, next_move.make))
        else:
            self._on_press = None
        controls.show(self.entry, roll and roll.dice)
        controls.show(self.write_in, choice and choice.write_in)

        # Rolling takes the usual option, so that one needs no button of its own.
        taken = {choice.usual if choice and roll else None, next_move and next_move.option}
        every = choice.options.items() if choice else ()
        options = {o: words for o, words in every if o not in taken and o not in hidden}
        self._offered, rows = options, []
        for group, alike in groupby(options, key=lambda option: option.partition(":")[0]):
            row = self._rows.get(group) or self._rows.setdefault(group, controls.box("rb-row"))
            row.children = [self._button(option, options[option]) for option in alike]
            rows.append(row)
        self.options.children = rows

    def offer(self, label: str, on_press: Callable[[], object]) -> None:
        """Give the big button another job, until the next `show`."""
        self.button.description, self._on_press = label, on_press

    def unfold_entry(self, wanted: bool) -> None:
        self._entry.unfolded = wanted

    def _press(self) -> None:
        if self._on_press:
            self._on_press()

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
