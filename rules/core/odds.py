"""The odds of a fight, as readers ask for them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from html import escape
from itertools import count, islice
from typing import Generic

from rules.core.errors import one_of, whole_number
from rules.core.game import Game
from rules.core.prompts import S, Setup
from rules.core.solver import Solution, solve
from rules.core.solver.simulation import LONGEST_FIGHT, interval
from rules.core.words import Chance, percent

MAX_ROUNDS = 1000

_UNSEEN = 1e-9  # An interval comes this near to 0 only for what never happened.


def as_float(chance: Chance) -> float:
    """The nearest float that is 0 or 1 only if the chance is."""
    return float(chance) if chance in (0, 1) else _uncertain(chance)


def _uncertain(chance: Chance) -> float:
    return min(max(float(chance), math.ulp(0)), math.nextafter(1, 0))


class Chances(ABC):
    """Named chances, which print well as text and in a notebook."""

    _names: tuple[str, ...]

    @abstractmethod
    def chance(self, name: str, /) -> Chance: ...

    def __repr__(self) -> str:
        return ", ".join(f"{name} {chance}" for name, chance in self._possible())

    def _repr_html_(self) -> str:
        rows = "".join(
            f'<tr><th scope="row">{escape(name)}</th><td>{escape(chance)}</td></tr>'
            for name, chance in self._possible()
        )
        return f"<table><tr><th>Result</th><th>Chance</th></tr>{rows}</table>"

    def _possible(self) -> list[tuple[str, str]]:
        possible = [(name, percent(p)) for name in self._names if (p := self.chance(name))]
        return possible or [(self._names[0], percent(0))]


class Odds(Chances, Generic[S]):
    """How a fight ends and how long it lasts: Fractions if `exact`, and floats if not."""

    def __init__(self, setup: Setup[S], solution: Solution[S], *, exact: bool) -> None:
        self._names = setup.endings
        self._solution = solution
        self._exact = exact and not (solution.simulated or solution.tolerance)
        self._by_round: list[tuple[Chance, Chance]] = []
        self._later_rounds: Iterator[tuple[Chance, Chance]] | None = None

    def chance(self, ending: str, *or_endings: str) -> Chance:
        """The chance of an ending, or of any of several.

        Args:
            ending: Its name, such as "win".
            or_endings: Others to count with it.
        """
        names = {one_of("The ending", name, self._names) for name in (ending, *or_endings)}
        return self._total(p for final, p in self._solution.finals.items() if final.name in names)

    @property
    def simulated(self) -> int:
        """0 if the fight was solved. If it was too large, how many times it was played."""
        return self._solution.simulated

    @property
    def unfinished(self) -> int:
        """How many simulated fights were given up as too long. They count as stalemates."""
        return self._solution.unfinished

    @property
    def tolerance(self) -> float:
        """0, unless an endless loop was cut off. Then no chance is wrong by more than this."""
        return self._solution.tolerance

    def interval(self, ending: str, *or_endings: str) -> tuple[Chance, Chance]:
        """The 95% interval of a simulated chance. For an exact chance, both ends are the chance.

        Args:
            ending: Its name, such as "win".
            or_endings: Others to count with it.
        """
        chance = self.chance(ending, *or_endings)
        if self.tolerance:
            return max(0.0, chance - self.tolerance), min(1.0, chance + self.tolerance)
        return interval(float(chance), self.simulated) if self.simulated else (chance, chance)

    def in_words(self, ending: str, *or_endings: str) -> str:
        """A chance as a percentage, with its interval if it is an estimate.

        Args:
            ending: Its name, such as "win".
            or_endings: Others to count with it.
        """
        # What was cut off may hold an ending that was never reached, so it is not called 0.0%.
        words = percent(self.chance(ending, *or_endings) or self.tolerance)
        if not self.simulated:
            return words
        low, high = self.interval(ending, *or_endings)
        if low < _UNSEEN:
            return f"under {percent(high)}"
        if high > 1 - _UNSEEN:
            return f"over {percent(low)}"
        return f"about {words} ({percent(low)} to {percent(high)})"

    @property
    def mean_rounds(self) -> Chance:
        """How many rounds the fight lasts on average."""
        return self._number(self._solution.mean_rounds)

    @property
    def mean_rolls(self) -> Chance:
        """How many times dice are thrown on average."""
        return self._number(self._solution.mean_rolls)

    def rounds(self, limit: int = 30) -> dict[int, Chance]:
        """The chance that the fight ends in each round.

        Args:
            limit: The last round to list. All longer fights are counted under `limit + 1`.
        """
        limit = whole_number("The limit on rounds", limit, 1, MAX_ROUNDS)
        by_round = list(islice(self.by_round(), limit + 1))
        lengths = {number: ends for number, (ends, _) in enumerate(by_round)}
        lengths[limit + 1] = by_round[-1][1]
        possible = {number: chance for number, chance in lengths.items() if chance}
        certain = len(possible) == 1
        return {number: self._chance(p, certain=certain) for number, p in possible.items()}

    def by_round(self) -> Iterator[tuple[Chance, Chance]]:
        """From round 0: the chance of ending in that round, and of going on past it.

        Each round costs a pass over the whole fight, so it is worked out once and kept.
        """
        later = self._later_rounds = self._later_rounds or self._solution.by_round()
        for number in count():
            if number == len(self._by_round):
                if (chances := next(later, None)) is None:
                    return
                self._by_round.append(chances)
            yield self._by_round[number]

    def _possible(self) -> list[tuple[str, str]]:
        if self.tolerance:
            seen = [(name, self.in_words(name)) for name in self._names if self.chance(name)]
            return [*seen, ("not exact", f"but within {self.tolerance:g}")]
        if not self.simulated:
            return super()._possible()
        seen = [(name, self.in_words(name)) for name in self._names if self.chance(name)]
        if self.unfinished:
            given_up = f"{self.unfinished:,} still going after {LONGEST_FIGHT:,} rounds"
            seen.append(("counting as stalemates", given_up))
        return [("simulated", f"{self.simulated:,} times"), *seen]

    def _mean_loss(self, ending: str, full: int, left: Callable[[S], int]) -> Chance | None:
        """How much of a score is gone on average in one ending, or None if that cannot come."""
        finals = self._solution.finals.items()
        ends = sorted((left(final.state), p) for final, p in finals if final.name == ending)
        if not (reached := sum(chance for _, chance in ends)):
            return None
        return self._number(full - sum(score * chance for score, chance in ends) / reached)

    def _number(self, value: Chance) -> Chance:
        return Fraction(value) if self._exact else float(value)

    def _total(self, chances: Iterable[Chance]) -> Chance:
        """The chance of some of the finals."""
        parts = list(chances)
        if not parts:
            return self._number(0)
        return self._chance(sum(parts), certain=len(parts) == len(self._solution.finals))

    def _chance(self, possible: Chance, *, certain: bool) -> Chance:
        """Keep a float's rounding from making a thing certain, uncertain or impossible."""
        if certain and not (self.simulated or self.tolerance):
            return self._number(1)
        return Fraction(possible) if self._exact else _uncertain(possible)


def win_chance(game: Game[S], *wins: str) -> Chance:
    """The chance of one of these endings, from this moment of an unfinished game.

    The player takes the usual option where a choice has one, and otherwise plays for `wins`.
    """
    solution = solve(
        game.setup, worth=lambda ending: ending.name in wins, start=game.position, exact=False
    )
    return Odds(game.setup, solution, exact=False).chance(*wins)
