"""A LUCK score over a run of fights, with a test before each."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rules.core.errors import one_of, whole_number
from rules.luck.ways import MAX_SCORE, WITH_SCORE, Way
from rules.luck_effects.effect import LUCKY

MAX_FIGHTS = 100


class Step(NamedTuple):
    """One fight of the run."""

    lucky: Fraction
    """The chance of passing its test."""
    scores: Mapping[int, Fraction]
    """The chance of each LUCK that the test can leave."""

    @property
    def mean_score(self) -> Fraction:
        return sum((score * chance for score, chance in self.scores.items()), Fraction(0))


def run_of_fights(score: int, fights: int, test: str = "wearing") -> list[Step]:
    """What becomes of a LUCK score that is tested before each fight: a `Step` for each.

    Args:
        score: The LUCK to start with.
        fights: How many fights there are.
        test: Under "wearing", each test costs 1 LUCK. Under "recovering", a failure gains 1.
    """
    scores = {whole_number("LUCK", score, 0, MAX_SCORE): Fraction(1)}
    one_of("The test", test, WITH_SCORE)
    run = []
    for _ in range(whole_number("The number of fights", fights, 1, MAX_FIGHTS)):
        run.append(_step(scores, test))
        scores = dict(run[-1].scores)
    return run


def _step(before: Mapping[int, Fraction], test: str) -> Step:
    lucky = Fraction(0)
    after: dict[int, Fraction] = defaultdict(Fraction)
    for score, reached in before.items():
        way = Way(test, score=score)
        chances = way.chances()
        lucky += reached * chances[LUCKY]
        for verdict, chance in chances.items():
            after[way.score_after(verdict)] += reached * chance
    return Step(lucky, {score: after[score] for score in sorted(after) if after[score]})
