"""What just happened, with its dice drawn as dice."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from rules.core.dice import Die
from rules.core.game import Game
from rules.core.log import LogEntry, Throw
from rules.widgets.game_views import unbroken
from rules.widgets.markup import Content, Html, join, tag

DieDrawing = Callable[[Die, int], Html]
"""From a die and the place of the face that it shows."""

_SQUARE = "M9 2h22q7 0 7 7v22q0 7-7 7H9q-7 0-7-7V9q0-7 7-7Z"
_HEXAGON = "M20 1 37 10.5v19L20 39 3 29.5v-19Z"
_OUTLINES = {
    4: "M20 0 40 35H0Z",
    6: _SQUARE,
    8: "M20 0 40 20 20 40 0 20Z",
    10: "M20 1 39 24 20 39 1 24Z",
    12: "M20 1 39 15 32 38H8L1 15Z",
}
_PAIRS_OF_PIPS = (((11, 11), (29, 29)), ((29, 11), (11, 29)), ((11, 20), (29, 20)))


def drawn_die(die: Die, face: int) -> Html:
    """A d6 has pips, and any other its number. A face with a name is a word."""
    if die.faces:
        return tag("b", die.faces[face - 1], class_="rb-named-face")
    mark: Content = tag("text", face, x=20, y=23 if die.sides == 4 else 21)
    if _OUTLINES.get(die.sides) is _SQUARE:
        pips = [pip for pair in _PAIRS_OF_PIPS[: face // 2] for pip in pair]
        pips += [(20, 20)] if face % 2 else []
        mark = [tag("circle", cx=x, cy=y, r=3.5) for x, y in pips]
    return tag(
        "svg",
        tag("path", d=_OUTLINES.get(die.sides, _HEXAGON)),
        mark,
        viewBox="-1 -1 42 42",
        class_="rb-drawn-die",
        role="img",
        aria_label=f"{die} showing {face}",
    )


def last_move(game: Game[Any], draw: DieDrawing = drawn_die) -> Html:
    """What it added to the log. Headings are shown only where it has more than one."""
    throws = {id(throw.entry): throw for throw in game.latest_throws}
    paragraphs = [list(run) for _, run in groupby(game.latest, lambda entry: entry.heading)]

    def said(entry: LogEntry) -> Content:
        throw = throws.get(id(entry))
        return [_throw(throw, draw) if throw else unbroken(entry.text), " "]

    return join(
        tag("p", [tag("b", f"{line[0].heading}."), " "] if is_headed else None, map(said, line))
        for paragraph in paragraphs
        for place, line in enumerate(_lines(paragraph))
        for is_headed in [len(paragraphs) > 1 and not place]
    )


def last_dice(game: Game[Any]) -> Html:
    return join(tag("p", _throw(throw, drawn_die)) for throw in game.latest_throws)


def _lines(entries: Sequence[LogEntry]) -> Iterable[list[LogEntry]]:
    return (list(run) for _, run in groupby(entries, lambda entry: entry.line))


def _throw(throw: Throw, draw: DieDrawing) -> Content:
    dice = [draw(die, face) for die, face in zip(throw.roll.dice, throw.faces, strict=True)]
    return [f"{throw.roll.label}: ", tag("span", dice or "no dice.", class_="rb-thrown")]
