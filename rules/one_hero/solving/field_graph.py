"""Every field that a fight can reach, and the ways from each to the next."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from operator import truediv
from typing import Self

from rules.core.errors import TooLargeError
from rules.core.solver.spread import Spread
from rules.core.words import Chance
from rules.core.work import Progress, Work
from rules.one_hero import stages
from rules.one_hero.encounter import Encounter
from rules.one_hero.solving.cost import StageCost
from rules.one_hero.solving.size import fewest_nodes
from rules.one_hero.solving.transition_cache import TransitionCache
from rules.one_hero.state import Field, StageResult
from rules.one_hero.tactics import Policy

MAX_FIELDS = 60_000
MAX_POSITIONS = 400_000
"""A position is a node, with one amount of HP."""
MAX_REACHED = 60_000
"""The positions that the hero's tactic can lead to."""
MAX_WORK = 300_000
"""In stages of a small fight. With many enemies or large dice, this is the limit that is met."""

_WORK_A_REPORT = 250


@dataclass(slots=True)
class FieldNode:
    """A decision, a matter of chance, or an ending."""

    field: Field
    ending: str | None = None
    options: dict[str, int] | None = None
    branches: tuple[tuple[int, int, Chance], ...] = ()
    """Each is a node, the change in the hero's HP, and a chance."""
    rolls: Chance = 0
    opens_round: bool = False

    @property
    def targets(self) -> list[int]:
        return list(self.options.values()) if self.options else [b[0] for b in self.branches]


class FieldGraph:
    """The graph of fields. With a `policy`, it has no decisions left in it."""

    def __init__(self, encounter: Encounter, policy: Policy | None, *, exact: bool) -> None:
        self.encounter = encounter
        self._chance: Callable[[int, int], Chance] = Fraction if exact else truediv
        self.certain = self._chance(1, 1)
        self.nodes: list[FieldNode] = []
        self._policy = policy
        self._cache = TransitionCache(encounter)
        self._numbers: dict[tuple[Field, str | None], int] = {}
        self._unlinked: dict[int, dict[str, Field] | Spread[StageResult]] = {}
        self._cost = StageCost(encounter)
        self._work = self._reported = 0.0

    def explore(self, field: Field, most_nodes: float = inf) -> Work[int]:
        """Add all that can follow a field, and return its node. It can be dropped and resumed."""
        root = self.node_at(field)
        while self._unlinked:
            yield from self.link(next(reversed(self._unlinked)))
            if len(self.nodes) > most_nodes:
                raise TooLargeError
        return root

    def with_nodes(self, encounter: Encounter, nodes: list[FieldNode]) -> Self:
        """A graph that is fully explored, as it is in a fight that differs only in its chances."""
        assert not self._unlinked
        other = copy(self)
        other.encounter, other.nodes = encounter, nodes
        return other

    def link(self, number: int) -> Work[None]:
        """Fill in a node's options or its branches, unless that has been done."""
        if (ways_on := self._unlinked.get(number)) is None:
            return
        _check_size(self.encounter, len(self._numbers), len(self.nodes))
        if isinstance(ways_on, Spread):
            leads = [(result.field, result.ending) for result in ways_on.results]
        else:
            leads = [(field, None) for field in ways_on.values()]
        targets = []
        for field, ending in leads:
            targets.append(self.node_at(field, ending))
            if self._work - self._reported >= _WORK_A_REPORT:
                if self._work > MAX_WORK:
                    raise TooLargeError
                self._reported = self._work
                yield progress_at(len(self.nodes) * self.encounter.hero.hp)

        node = self.nodes[number]
        if isinstance(ways_on, Spread):
            node.branches = tuple(
                (target, result.hp_change, self._chance(ways, ways_on.whole))
                for target, (result, ways) in zip(targets, ways_on.results.items(), strict=True)
            )
        else:
            node.options = dict(zip(ways_on, targets, strict=True))
        self._unlinked.pop(number, None)

    def node_at(self, field: Field, ending: str | None = None) -> int:
        """The node for a field, past any steps in which nothing is rolled, chosen or lost."""
        key = field, ending
        self._work += self._cost.of_a_look_up
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = self._new_node(field, ending)
        return number

    def _new_node(self, field: Field, ending: str | None) -> int:
        node = FieldNode(field, ending)
        self._work += self._cost(field)
        if not ending and (decision := stages.DECISIONS.get(field.turn.stage)):
            options = decision(self.encounter, field)
            if self._policy:
                return self.node_at(options[self._policy(self.encounter, field, options)])
            self._unlinked[len(self.nodes)] = options
        elif not ending:
            spread = self._cache.spread(field)
            self._work += len(spread.results) * self._cost.of_a_look_up
            first = next(iter(spread.results))
            if not (spread.rolls or spread.opens_round or first.hp_change):
                return self.node_at(first.field, first.ending)
            node.rolls = self._chance(spread.rolls, spread.whole)
            node.opens_round = spread.opens_round
            self._unlinked[len(self.nodes)] = spread
        self.nodes.append(node)
        return len(self.nodes) - 1


def refuse_if_too_large(encounter: Encounter, field: Field) -> None:
    """Raise `TooLargeError` now, if mapping best play from this field is sure to."""
    nodes = fewest_nodes(encounter, field, enough=MAX_FIELDS)
    _check_size(encounter, nodes, nodes)


def _check_size(encounter: Encounter, fields: int, nodes: int) -> None:
    if fields > MAX_FIELDS or nodes * encounter.hero.hp > MAX_POSITIONS:
        raise TooLargeError


def progress_at(positions: int) -> Progress:
    return Progress(f"Mapping the fight, {positions:,} positions so far")
