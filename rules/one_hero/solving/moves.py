"""Every field that a fight can reach, and the ways from each to the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules.core.dice import outcomes
from rules.core.errors import TooLargeError
from rules.core.position import Position, resume
from rules.core.prompts import NEW_ROUND, Choice, Event, Phase, Roll
from rules.core.words import Chance
from rules.core.work import Progress, Work
from rules.one_hero import stages
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Result
from rules.one_hero.tactics import Habit

MAX_FIELDS = 60_000
MAX_POSITIONS = 400_000
"""A position is a node, with one amount of HP."""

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
        self.certain: Chance = Fraction(1) if exact else 1.0
        self.nodes: list[Node] = []
        self._habit = habit
        self._stage = _Stage(encounter)
        self._numbers: dict[tuple[Field, str | None], int] = {}
        self._unlinked: list[tuple[Node, dict[str, Field], dict[Result, Chance]]] = []

    def explore(self, field: Field) -> Work[int]:
        """Add all that can follow a field, and return its node. It can be dropped and resumed."""
        root = self._node_at(field)
        linked = 0
        while self._unlinked:
            positions = len(self.nodes) * self.encounter.hero.hp
            if len(self._numbers) > MAX_FIELDS or positions > MAX_POSITIONS:
                raise TooLargeError
            node, options, results = self._unlinked.pop()
            node.options = {key: self._node_at(each) for key, each in options.items()} or None
            node.branches = tuple(
                (self._node_at(result.field, result.ending), result.hp_change, chance)
                for result, chance in results.items()
            )
            linked += 1
            if linked % _NODES_A_REPORT == 0:
                yield Progress(f"Mapping the fight, {positions:,} positions so far")
        return root

    def _node_at(self, field: Field, ending: str | None = None) -> int:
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
                return self._node_at(options[self._habit(self.encounter, field, options)])
            self._unlinked.append((node, options, {}))
        elif not ending:
            results: dict[Result, Chance] = {}
            for result, chance in self._play_out(node, Position(field), self.certain):
                results[result] = results.get(result, 0) + chance
            if not (node.rolls or node.opens_round or result.hp_change):
                return self._node_at(result.field, result.ending)
            self._unlinked.append((node, {}, results))
        self.nodes.append(node)
        return len(self.nodes) - 1

    def _play_out(
        self, node: Node, position: Position[Field | Result], chance: Chance
    ) -> Iterator[tuple[Result, Chance]]:
        """Every way that a stage can go, noting its rolls and its round on the node."""
        heard: list[Event] = []
        step = resume(self._stage, position, None if position.given else heard.append)
        node.opens_round |= NEW_ROUND in heard
        assert not isinstance(step, Choice), "Only a player at the table is asked mid-stage."
        if isinstance(step, Roll):
            node.rolls += chance
            for reading, share in outcomes(step.dice, step.reading):
                weight = float(share) if isinstance(chance, float) else share
                yield from self._play_out(node, position.after(reading), chance * weight)
        elif isinstance(step.state, Result):
            yield step.state, chance


@dataclass(frozen=True)
class _Stage:
    """One stage, dressed as a set-up so that it can be resumed."""

    encounter: Encounter
    endings = ()

    @property
    def start(self) -> Field:
        return self.encounter.start.field

    def phase(self, field: Field | Result) -> Phase[Field | Result]:
        assert isinstance(field, Field)
        return stages.run(self.encounter, field)
