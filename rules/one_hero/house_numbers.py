"""One Hero's numbers that its post does not give, each turned a step up and a step down."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.errors import RulesError
from rules.core.formula import formula
from rules.core.words import signed
from rules.one_hero.fight import Setup
from rules.one_hero.tables import DIFFICULTIES, FRAY_DICE
from rules.studies.fight_adapter import HouseNumber

_STEPS = {"One less": -1, "One more": 1}
_ROWS = {
    "guard": "Guard, for every rank",
    "threat": "Threat, for every rank",
    "resolve": "Every Resolve",
    "steps": "The damage of every Step",
}


def house_numbers(fight: Setup) -> Iterator[HouseNumber[Setup]]:
    hero, tables = fight.hero, fight.tables
    for name, field in (("Your HP", "hp"), ("Your Wisdom", "wisdom")):
        turns = _turns(partial(_score, fight, field))
        yield HouseNumber(f"{name}, now {getattr(hero, field)}", turns)
    if die := hero.fray_die:
        place = FRAY_DICE.index(die)
        near = (each for each in FRAY_DICE[max(0, place - 1) : place + 2] if each != die)
        turns = {f"d{each}": replace(fight, hero=replace(hero, fray_die=each)) for each in near}
        yield HouseNumber(f"The Fray Die, now d{die}", turns)
    for row, name in _ROWS.items():
        yield HouseNumber(name, _turns(partial(_row, fight, row, None)))
    for place, difficulty in enumerate(DIFFICULTIES):
        name = f"A {difficulty.title()} test, now {signed(tables.difficulty[place])}"
        yield HouseNumber(name, _turns(partial(_row, fight, "difficulty", place)))
    yield HouseNumber(f"Recover, now {tables.recovery}", _turns(partial(_recovery, fight)))


def _turns(turned: Callable[[int], Setup]) -> dict[str, Setup]:
    turns = {}
    for words, step in _STEPS.items():
        with suppress(RulesError):  # It is at its limit that way.
            turns[words] = turned(step)
    return turns


def _score(fight: Setup, field: str, step: int) -> Setup:
    return replace(fight, hero=replace(fight.hero, **{field: getattr(fight.hero, field) + step}))


def _row(fight: Setup, row: str, only: int | None, step: int) -> Setup:
    entries = enumerate(getattr(fight.tables, row))
    turned: Any = [_plus(entry, step) if only in (None, n) else entry for n, entry in entries]
    return replace(fight, tables=replace(fight.tables, **{row: turned}))


def _recovery(fight: Setup, step: int) -> Setup:
    recovery = str(_plus(fight.tables.recovery, step))
    return replace(fight, tables=replace(fight.tables, recovery=recovery))


def _plus(entry: int | str, step: int) -> int | str:
    return entry + step if isinstance(entry, int) else str(formula("Dice", entry).plus(step))
