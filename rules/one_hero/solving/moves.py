"""Every field that a fight can reach, and the ways from each to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from operator import truediv

from rules.core.errors import TooLargeError
from rules.core.solver.spread import Spread
from rules.core.words import Chance
from rules.core.work import Progress, Work
from rules.one_hero import stages
from rules.one_hero.encounter import Encounter
from rules.one_hero.solving.playbook import Playbook
from rules.one_hero.solving.size import fewest_nodes
from rules.one_hero.state import Field, Result
from rules.one_hero.tactics import Habit

MAX_FIELDS = 60_000
MAX_POSITIONS = 400_000
"""A position is a node, with one amount of HP."""
MAX_REACHED = 60_000
"""The positions that the hero's tactic can lead to."""

_NODES_A_REPORT = 100


@dataclass(slots=True)
class Node:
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


class Moves:
    """The graph of fields. With a `habit`, it has no decisions left in it."""

    def __init__(self, encounter: Encounter, habit: Habit | None, *, exact: bool) -> None:
        self.encounter = encounter
        self._chance: Callable[[int, int], Chance] = Fraction if exact else truediv
        self.certain = self._chance(1, 1)
        self.nodes: list[Node] = []
        self._habit = habit
        self._playbook = Playbook(encounter)
        self._numbers: dict[tuple[Field, str | None], int] = {}
        self._unlinked: dict[int, dict[str, Field] | Spread[Result]] = {}

    def explore(self, field: Field) -> Work[int]:
        """Add all that can follow a field, and return its node. It can be dropped and resumed."""
        root = self.node_at(field)
        linked = 0
        while self._unlinked:
            self.linked(next(reversed(self._unlinked)))
            linked += 1
            if linked % _NODES_A_REPORT == 0:
                yield mapping(len(self.nodes) * self.encounter.hero.hp)
        return root

    def linked(self, number: int) -> Node:
        """A node, with its options or its branches filled in."""
        node = self.nodes[number]
        if number not in self._unlinked:
            return node
        _check_size(self.encounter, len(self._numbers), len(self.nodes))
        ways_on = self._unlinked.pop(number)
        if isinstance(ways_on, Spread):
            node.branches = tuple(
                (self.node_at(field, ending), hp_change, self._chance(ways, ways_on.whole))
                for (field, hp_change, ending), ways in ways_on.results.items()
            )
        else:
            node.options = {option: self.node_at(field) for option, field in ways_on.items()}
        return node

    def node_at(self, field: Field, ending: str | None = None) -> int:
        """The node for a field, past any steps in which nothing is rolled, chosen or lost."""
        key = field, ending
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = self._new_node(field, ending)
        return number

    def _new_node(self, field: Field, ending: str | None) -> int:
        node = Node(field, ending)
        if not ending and (decision := stages.DECISIONS.get(field.turn.stage)):
            options = decision(self.encounter, field)
            if self._habit:
                return self.node_at(options[self._habit(self.encounter, field, options)])
            self._unlinked[len(self.nodes)] = options
        elif not ending:
            spread = self._playbook.spread(field)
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
    nodes = fewest_nodes(encounter, field)
    _check_size(encounter, nodes, nodes)


def _check_size(encounter: Encounter, fields: int, nodes: int) -> None:
    if fields > MAX_FIELDS or nodes * encounter.hero.hp > MAX_POSITIONS:
        raise TooLargeError


def mapping(positions: int) -> Progress:
    return Progress(f"Mapping the fight, {positions:,} positions so far")
