"""Where a reader enters real dice: as numbers, face by face, or as totals of symbols."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import traitlets

from rules.core.dice import Dice, Faces, notation
from rules.core.errors import RulesError, refusal
from rules.core.words import as_typed, count
from rules.play.session import GameAction
from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html, join, tag

_LARGEST_DIGIT = 9


class Symbol(NamedTuple):
    """Something that is counted over a whole roll."""

    id: str
    name: str
    plural: str
    picture: Html


class SymbolEntry(NamedTuple):
    """For a system whose rules count symbols, and never ask which die one was on."""

    offered: Callable[[Dice], Sequence[Symbol]]
    """Those that the dice can show. With none, the dice are entered one at a time."""
    faces: Callable[[Dice, Mapping[str, int]], Faces]
    """Faces that give these totals, by symbol's id, or else a `RulesError`."""
    help: str


class DiceEntry(CustomWidget):
    """What was entered travels with the press, so a slow kernel cannot part them."""

    _esm = source("dice-entry.js")

    dice = traitlets.List(traitlets.Dict()).tag(sync=True)
    order = traitlets.Unicode().tag(sync=True)
    symbols = traitlets.List(traitlets.Dict()).tag(sync=True)
    help = traitlets.Unicode().tag(sync=True)
    asked = traitlets.Int().tag(sync=True)
    unfolded = traitlets.Bool().tag(sync=True)
    """Whether dice with named faces are asked for outside their fold, and without the help."""

    def __init__(
        self, make: Callable[[GameAction], object], symbols: SymbolEntry | None = None
    ) -> None:
        def receive(_widget: object, content: dict[str, Any], _buffers: object) -> None:
            if content.get("asked", self.asked) == self.asked:  # Or they were for an earlier roll.
                # Read inside the move, so that the panel shows a refusal.
                make(lambda game: game.roll(self._read(content)))

        super().__init__(help=symbols.help if symbols else "")
        self._system = symbols
        self._dice: Dice = ()
        self._offered: Sequence[Symbol] = ()
        self.on_msg(receive)

    def ask_for(self, dice: Dice) -> None:
        """Start an empty entry for these dice."""
        self._dice, self._offered = dice, self._system.offered(dice) if self._system else ()
        with self.hold_sync():
            self.dice = [{"name": str(die), "sides": die.sides, "faces": die.faces} for die in dice]
            self.order = _order(dice)
            self.symbols = [
                each._asdict() | {"picture": str(join(each.picture))} for each in self._offered
            ]
            self.asked += 1

    def picture(self) -> Html:
        if any(die.faces for die in self._dice):
            return tag("div", "Or enter your own dice", class_="rb-hint")
        return tag(
            "div",
            tag("span", "Your own roll:"),
            (tag("span", class_="rb-die") for _ in self._dice),
            tag("span", "Use my roll", class_="rb-button"),
            class_="rb-dice",
        )

    def _read(self, content: Mapping[str, Any]) -> str:
        """The entry, as `Game.roll` takes it."""
        if "totals" in content and self._system:
            totals = {s.id: _total(s, content["totals"].get(s.id, "")) for s in self._offered}
            return _as_places(self._system.faces(self._dice, totals))
        if "ordinary" in content:
            return _from_ordinary_dice(self._dice, str(content["ordinary"]))
        return str(content["typed"])


def _order(dice: Dice) -> str:
    """The dice from first to last. `notation` alone would gather those that are apart."""
    return ", ".join(notation(tuple(alike)) for _, alike in groupby(dice))


def _total(symbol: Symbol, typed: object) -> int:
    text = as_typed(str(typed)).strip() or "0"
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise refusal(f"The number of {symbol.plural}", "a whole number, or left empty", typed)
    return int(text)


def _from_ordinary_dice(dice: Dice, typed: str) -> str:
    """A phone's keypad has no space, so the numbers of small dice may be run together."""
    text = as_typed(typed)
    if not re.fullmatch(r"[0-9\s,.;]*", text):
        return typed
    small = all(die.sides <= _LARGEST_DIGIT for die in dice)
    numbers = re.findall(r"[0-9]" if small else r"[0-9]+", text)
    if len(numbers) != len(dice):
        wanted = count(len(dice), "number")
        raise RulesError(f"Type {wanted}, one for each die. That was {len(numbers)}.")
    pairs = zip(dice, numbers, strict=True)
    return " ".join(_as_places([number]) if die.faces else number for die, number in pairs)


def _as_places(places: Iterable[object]) -> str:
    """Marked, since a face's place may look like another face's name."""
    return " ".join(f"#{place}" for place in places)
