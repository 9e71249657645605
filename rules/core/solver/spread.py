"""Every way through a few rolls that have no choice among them."""

from collections.abc import Callable, Hashable
from math import lcm
from typing import Any, Generic, NamedTuple

from rules.core.dice import ways_to_read
from rules.core.prompts import NEW_ROUND, Choice, Roll, Steps, T


class Spread(NamedTuple, Generic[T]):
    """Results and rolls are counted in ways, out of `whole`."""

    results: dict[T, int]
    rolls: int
    whole: int
    opens_round: bool


def spread_of(begin: Callable[[], Steps[T]]) -> Spread[T]:
    """Run the steps once for each way through them, since a generator cannot be copied."""
    ends: list[tuple[T, int, int, int]] = []
    opens_round = False
    waiting: list[tuple[tuple[Hashable, ...], int, int]] = [((), 1, 1)]
    while waiting:
        given, ways, out_of = waiting.pop()
        steps, rolls = begin(), 0
        answer: Any = None
        try:
            while True:
                step, answer = steps.send(answer), None
                if isinstance(step, Roll):
                    if rolls == len(given):  # Take one reading now, and come back for the rest.
                        readings, throws = ways_to_read(step.dice, step.reading)
                        for reading, n in reversed(readings):
                            waiting.append(((*given, reading), ways * n, out_of * throws))
                        given, ways, out_of = waiting.pop()
                    answer = given[rolls]
                    rolls += 1
                elif isinstance(step, Choice):
                    raise TypeError(f"A spread has nobody to make the choice {step.id!r}.")
                elif step is NEW_ROUND:
                    opens_round = True
        except StopIteration as stop:
            ends.append((stop.value, rolls, ways, out_of))

    whole, thrown = lcm(*[end[-1] for end in ends]), 0
    results: dict[T, int] = {}
    for result, rolls, ways, out_of in ends:
        share = whole // out_of * ways
        results[result] = results.get(result, 0) + share
        thrown += rolls * share
    return Spread(results, thrown, whole, opens_round)
