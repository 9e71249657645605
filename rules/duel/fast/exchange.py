"""One exchange, with its rerolls: how it goes under given picks, and which picks are best."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from rules.duel.blows import ADVANTAGES, FACES, MAX_ADVANTAGE, Outcome
from rules.duel.moves import KEEP, landings, moves
from rules.duel.rulings import Rulings
from rules.duel.sides import Hand, Side

WAYS: int = len(FACES) ** (2 + MAX_ADVANTAGE)
"""Every chance in an exchange is a whole number out of this: two dice, and each reroll."""

Picks = tuple[str, ...]
"""One side's move at each of its `choices`."""


class ExchangeCounts(NamedTuple):
    """How an exchange goes, counted over all `WAYS`."""

    outcomes: Counter[Outcome]
    rolls: int


@cache
def choices(side: Side) -> tuple[Hand, ...]:
    """Every hand in which a side has Advantage to spend."""
    held = (side * points for points in range(1, MAX_ADVANTAGE + 1))
    return tuple(hand for advantage in held for hand in landings(Hand(advantage)))


@cache
def outcomes(rulings: Rulings) -> tuple[Outcome, ...]:
    """Every way that an exchange can end."""
    hands = (hand for advantage in ADVANTAGES for hand in landings(Hand(advantage)))
    steps = {step for hand in hands for step in moves(hand, rulings).values()}
    return tuple(sorted(step for step in steps if isinstance(step, Outcome)))


def count_exchange(
    start: Hand | Outcome, picks: Mapping[Hand, str], rulings: Rulings
) -> ExchangeCounts:
    """Follow an exchange from any moment in it."""
    ends: Counter[Outcome] = Counter()
    rolls = 0
    pending = Counter({start: WAYS})
    while pending:
        steps, pending = pending, Counter()
        for step, ways in steps.items():
            if isinstance(step, Outcome):
                ends[step] += ways
            elif step.landed:
                pending[moves(step, rulings)[picks.get(step, KEEP)]] += ways
            else:
                rolls += ways
                falls = landings(step)
                for hand in falls:
                    pending[hand] += ways // len(falls)
    return ExchangeCounts(ends, rolls)


class _Layer(NamedTuple):
    """The hands with so many points to spend, as places in lists."""

    rerolls: list[list[int]]
    """For each die that can be picked up, its landings in the layer below."""
    menus: list[list[tuple[str, int]]]
    """For each hand, each move's place among the outcomes and then the rerolls."""


@cache
def best_picker(side: Side, rulings: Rulings) -> Callable[[Sequence[int]], Picks]:
    """A function from what each of the `outcomes` is worth to a side, to its best picks."""
    layers = [_layer(side * points, rulings) for points in range(MAX_ADVANTAGE + 1)]

    def best_picks(worths: Sequence[int]) -> Picks:
        picks = []
        below = [worths[place] for ((_, place),) in layers[0].menus]
        for rerolls, menus in layers[1:]:
            # A reroll is summed, not averaged, so that integers stay whole. The rest keep pace.
            worths = [worth * len(FACES) for worth in worths]
            places = worths + [sum([below[hand] for hand in falls]) for falls in rerolls]
            below = []
            for menu in menus:
                pick, best = KEEP, places[menu[0][1]]
                for move, place in menu:
                    if places[place] > best:
                        pick, best = move, places[place]
                picks.append(pick)
                below.append(best)
        return tuple(picks)

    return best_picks


def _layer(advantage: int, rulings: Rulings) -> _Layer:
    menus = [moves(hand, rulings) for hand in landings(Hand(advantage))]
    rerolls = sorted({step for menu in menus for step in menu.values() if isinstance(step, Hand)})
    places = {step: place for place, step in enumerate([*outcomes(rulings), *rerolls])}
    return _Layer(
        [[landings(Hand(h.advantage)).index(fall) for fall in landings(h)] for h in rerolls],
        [[(move, places[step]) for move, step in menu.items()] for menu in menus],
    )
