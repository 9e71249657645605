"""Finding the fights that give a hero the chance that a GM wants."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from rules.core.errors import TooLargeError
from rules.core.work import Work
from rules.studies.fight_adapter import F, FightAdapter, SuccessOdds

NEAR_ENOUGH = 0.05
_OFFERS = 4


class Offer(NamedTuple, Generic[F]):
    fight: F
    odds: SuccessOdds


class Sizing(NamedTuple, Generic[F]):
    """The nearest fights that were found, the nearest of all first."""

    offers: list[Offer[F]]
    reached: bool


def size(adapter: FightAdapter[F], fight: F, target: float) -> Work[Sizing[F]]:
    """Search each list of fights. For variety, it offers the best of each before more."""

    def distance(offer: Offer[F]) -> float:
        return abs(offer.odds.success - target)

    ranked: dict[F, tuple[int, Offer[F]]] = {}
    for fights in adapter.fights_by_difficulty(fight):
        tried = yield from _search(adapter, fights, target)
        for place, offer in enumerate(sorted(tried, key=distance)):
            ranked.setdefault(offer.fight, (place, offer))
    if not ranked:
        raise TooLargeError

    def merit(entry: tuple[int, Offer[F]]) -> tuple[float, int, float]:
        place, offer = entry
        return max(0, distance(offer) - 2 * NEAR_ENOUGH), place, distance(offer)

    chosen = [offer for _, offer in sorted(ranked.values(), key=merit)[:_OFFERS]]
    offers = sorted(chosen, key=distance)
    return Sizing(offers, reached=distance(offers[0]) <= NEAR_ENOUGH)


def _search(adapter: FightAdapter[F], fights: Sequence[F], target: float) -> Work[list[Offer[F]]]:
    """The fights tried in finding the target. Hard ones are slow, so it starts from the easiest."""
    tried = []
    easier, harder = -1, len(fights)
    while harder - easier > 1:
        index = min(2 * easier + 2, (easier + harder) // 2)
        try:
            odds = yield from adapter.odds(fights[index])
        except TooLargeError:
            harder = index
            continue
        tried.append(Offer(fights[index], odds))
        easier, harder = (index, harder) if odds.success >= target else (easier, index)
    return tried
