"""Faces for a roll that is read out as totals, such as "three hammers, an eagle, two swords".

No rule asks which die a symbol was on, so any faces with those totals will do.
"""

from collections.abc import Mapping

from rules.core.dice import Dice, Die, Faces
from rules.core.errors import RulesError, one_of, whole_number
from rules.core.words import listed
from rules.everhammer.dice import DICE, FACES, Symbols

CALLS = {
    "hammer": ("hammer", "hammers"),
    "hammer+": ("hammer+", "hammer+"),
    "eagle": ("eagle", "eagles"),
    "comet": ("comet", "comets"),
    "swords": ("sword", "swords"),
    "skull": ("skull", "skulls"),
    "chaos star": ("chaos star", "chaos stars"),
}
"""Each symbol that is read out, by the face that shows it once, with its words for 1 and more."""

MAX_TOTAL = 999

_SHOWS = {
    face: (symbol, times)
    for face, shown in FACES.items()
    for symbol in CALLS
    for times in range(1, max(shown) + 1)
    if shown == Symbols(*(times * part for part in FACES[symbol]))
}
"""Each face but the blank, as a symbol and how many of it."""


def most(dice: Dice, symbol: str) -> int:
    """How many of a symbol these dice can show, if they show nothing else."""
    return sum(_most_on(die, symbol) for die in dice)


def faces_for(dice: Dice, totals: Mapping[str, int]) -> Faces:
    """Faces that show just these symbols. A hammer+ is not counted among the hammers."""
    called = {}
    for symbol, total in totals.items():
        plural = CALLS[one_of("A symbol", symbol, list(CALLS))][1]
        called[symbol] = whole_number(f"The number of {plural}", total, 0, MAX_TOTAL)
        if total > (limit := most(dice, symbol)):
            amount = f"at most {_words(symbol, limit)}" if limit else f"no {plural}"
            raise RulesError(f"These dice can show {amount}.")
    faces = _placed(dice, called)
    if faces is None:
        raise RulesError(_too_many_together(dice, called))
    return faces


def _most_on(die: Die, symbol: str) -> int:
    return max(
        (times for face, (shown, times) in _SHOWS.items() if shown == symbol and face in die.faces),
        default=0,
    )


def _urgency(face: str) -> tuple[int, int]:
    """Symbols that few colours have go first, and then doubles, which leave more dice free.

    With these five dice that never misses a way to fit. A test holds it to every throw.
    """
    symbol, times = _SHOWS[face]
    return sum(_most_on(die, symbol) > 0 for die in DICE.values()), -times


def _placed(dice: Dice, totals: Mapping[str, int]) -> Faces | None:
    left, fallen = dict.fromkeys(CALLS, 0) | dict(totals), ["blank"] * len(dice)
    for face in sorted(_SHOWS, key=_urgency):
        symbol, times = _SHOWS[face]
        for place, die in enumerate(dice):
            if left[symbol] >= times and fallen[place] == "blank" and face in die.faces:
                fallen[place] = face
                left[symbol] -= times
    if any(left.values()):
        return None
    return tuple(die.faces.index(face) + 1 for die, face in zip(dice, fallen, strict=True))


def _too_many_together(dice: Dice, totals: Mapping[str, int]) -> str:
    """Name only the symbols that compete for the same dice."""
    clash = dict(totals)
    for symbol in totals:
        others = {other: total for other, total in clash.items() if other != symbol}
        if _placed(dice, others) is None:
            clash = others
    able = sum(any(_most_on(die, symbol) for symbol in clash) for die in dice)
    return (
        f"These dice cannot show {listed([_words(*each) for each in clash.items()])} at once: "
        f"only {able} of them {'has' if able == 1 else 'have'} those symbols."
    )


def _words(symbol: str, total: int) -> str:
    return f"{total} {CALLS[symbol][total != 1]}"
