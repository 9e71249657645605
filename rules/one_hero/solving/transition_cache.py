"""Every way that each stage can go, found by running its rule and then kept."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from rules.core.solver.spread import Spread, spread_of
from rules.one_hero import stages
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Stage, StageResult


class TransitionCache:
    """No stage reads the hero's HP, and only a blow reads Soak.

    So fights that differ in nothing else, as the explorer's do, share what has been found.
    """

    def __init__(self, encounter: Encounter) -> None:
        self._encounter = encounter
        self._rolled: dict[tuple[Stage, Hashable], Spread[Any]] = {}
        self._blows: dict[Field, Spread[StageResult]] = {}
        self._others = _shared(replace(encounter, hero=replace(encounter.hero, hp=1, soak=0)))

    def spread(self, field: Field) -> Spread[StageResult]:
        known = self._blows if field.turn.stage is Stage.BLOW else self._others
        if (spread := known.get(field)) is None:
            spread = known[field] = self._played_out(field)
        return spread

    def _played_out(self, field: Field) -> Spread[StageResult]:
        encounter, stage = self._encounter, field.turn.stage
        rule = stages.RULES[stage]
        if not isinstance(rule, stages.SplitRule):
            return spread_of(partial(stages.run, encounter, field))
        inputs = rule.inputs(encounter, field)
        if (rolled := self._rolled.get((stage, inputs))) is None:
            rolled = self._rolled[stage, inputs] = spread_of(partial(rule.roll, encounter, inputs))
        results: dict[StageResult, int] = {}
        for outcome, ways in rolled.results.items():
            result = stages.concluded(rule.after(encounter, field, outcome))
            results[result] = results.get(result, 0) + ways
        return Spread(results, rolled.rolls, rolled.whole, rolled.opens_round)


@lru_cache(maxsize=2)
def _shared(_encounter: Encounter) -> dict[Field, Spread[StageResult]]:
    return {}
