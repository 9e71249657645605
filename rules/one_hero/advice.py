"""The chance of success that each option leaves, in a fight that is being played."""

from dataclasses import replace
from typing import NamedTuple

from rules.core.errors import TooLargeError
from rules.core.words import percent
from rules.core.work import Work, under
from rules.one_hero import tactics
from rules.one_hero.fight import SUCCESSES, Setup
from rules.one_hero.fight_odds import estimate
from rules.one_hero.solving import expectation
from rules.one_hero.solving.field_graph import FieldGraph, refuse_if_too_large
from rules.one_hero.solving.plan import Plan
from rules.one_hero.state import Field, Fight

_SIMULATIONS = 1.5
"""All the options together get this many times the budget of one simulation."""


class OptionOdds(NamedTuple):
    """Where one option leaves the hero."""

    option: str
    success: float
    words: str
    best: bool = False


class RankedOptions(NamedTuple):
    """Every option that the odds can weigh, the best first."""

    ranking: list[OptionOdds]
    simulated: bool


class Adviser:
    """It keeps its plan from move to move, so only the first question takes long."""

    def __init__(self, setup: Setup, tactic: str = "best") -> None:
        """`tactic` is how the hero goes on, after the option."""
        self.setup = setup
        self._without_fiction = replace(setup, at_table=False, tactic=tactic)
        self._policy = tactics.attack if tactic == "attack" else None
        self._plan: Plan | None = None
        self._too_many = len(setup.enemies) + 1
        """With this many enemies standing, the fight is known to be too large to plan."""

    def advise(self, fight: Fight) -> Work[RankedOptions]:
        """`fight` must stand at a decision."""
        options = {
            option: field
            for option, field in self.setup.options(fight).items()
            if not option.startswith("story:")
        }
        return (yield from self._weighed(fight, options))

    def outlook(self, fight: Fight) -> Work[RankedOptions]:
        """The chance from any stage of a fight, as its only option."""
        return self._weighed(fight, {"": fight.field})

    def _weighed(self, fight: Fight, options: dict[str, Field]) -> Work[RankedOptions]:
        standing = sum(map(bool, fight.enemy_hp))
        while standing < self._too_many:
            afresh = self._plan is None
            try:
                if afresh and not self._policy:
                    refuse_if_too_large(self._without_fiction, fight.field)
                return (yield from self._planned(fight.hp, options))
            except TooLargeError:
                self._plan = None  # What is past may be all that made it too large.
                self._too_many = standing if afresh else self._too_many
        return (yield from self._simulated(fight.hp, options))

    def _planned(self, hp: int, options: dict[str, Field]) -> Work[RankedOptions]:
        plan = self._plan = self._plan or Plan(
            FieldGraph(self._without_fiction, self._policy, exact=False)
        )
        expectations = {}
        for option, field in options.items():
            node = yield from plan.extend(field)
            expectations[option] = plan.expectations[node][hp]
        ranking = []
        for option, one in expectations.items():
            success = expectation.chance_of_success(one)
            best = not any(expectation.beats(other, one) for other in expectations.values())
            ranking.append(OptionOdds(option, success, percent(success), best))
        return RankedOptions(_ranked(ranking), simulated=False)

    def _simulated(self, hp: int, options: dict[str, Field]) -> Work[RankedOptions]:
        ranking = []
        share = min(1, _SIMULATIONS / len(options))
        for number, (option, field) in enumerate(options.items(), start=1):
            work = estimate(self._without_fiction, Fight(hp, field), share)
            odds = yield from under(f"Option {number} of {len(options)}", work) if option else work
            ranking.append(OptionOdds(option, float(odds.success), odds.in_words(*SUCCESSES)))
        return RankedOptions(_ranked(ranking), simulated=True)


def _ranked(options: list[OptionOdds]) -> list[OptionOdds]:
    return sorted(options, key=lambda each: (not each.best, -each.success))
