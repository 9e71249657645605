"""Every position that a fight can reach, as a graph."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic

from rules.core.dice import outcomes
from rules.core.errors import RulesError
from rules.core.position import Position, resume
from rules.core.prompts import NEW_ROUND, Choice, Ending, Event, Prompt, Roll, S, Setup
from rules.core.words import Chance

MAX_POSITIONS = 200_000

Tactic = Callable[[Position[S], Choice], str | None]
"""A way of choosing. It returns an option, or None to leave the choice to best play."""

Edges = dict[int, list[tuple[int, Chance]]]
"""For each node, where it leads and with what chance. A node that is missing is a dead end."""


def carry_on(_position: Position[Any], choice: Choice) -> str | None:
    """The tactic that always takes the usual option."""
    return choice.usual


@dataclass
class Graph(Generic[S]):
    """Nodes are numbered from 0, the start. Each is a matter of chance, a choice or an ending."""

    certain: Chance
    """1, in the kind of number that the graph is weighted with."""
    places: list[Position[S] | Ending[S]] = field(default_factory=list)
    chances: Edges = field(default_factory=dict)
    options: dict[int, list[int]] = field(default_factory=dict)
    sides: dict[int, int] = field(default_factory=dict)
    rolls: dict[int, Chance] = field(default_factory=dict)
    """How many times dice are thrown, on average, on the way out of a node."""
    opens_round: set[int] = field(default_factory=set)
    noise: Chance | None = None
    """A gain in worth this small is only rounding. Fractions and floats need not set it."""

    def successors(self, node: int) -> list[int]:
        return self.options.get(node) or [target for target, _ in self.chances.get(node, ())]

    def ending(self, node: int) -> Ending[S] | None:
        place = self.places[node]
        return place if isinstance(place, Ending) else None


def explore(
    setup: Setup[S], start: Position[S], tactic: Tactic[S], *others: Position[S], exact: bool
) -> Graph[S]:
    """Answer every prompt in every way, branching on readings rather than on faces.

    Any `others` are further, distinct starts, and are numbered after the first.
    """
    graph: Graph[S] = Graph(Fraction(1) if exact else 1.0)
    numbers: dict[Position[S] | Ending[S], int] = {}

    def node_at(place: Position[S] | Ending[S]) -> int:
        node = numbers.setdefault(place, len(numbers))
        if node == len(graph.places):
            if node == MAX_POSITIONS:
                raise RulesError(
                    f"This fight can reach more than {MAX_POSITIONS:,} positions, which is the "
                    "most that can be solved exactly. Try a smaller one."
                )
            graph.places.append(place)
        return node

    def past_tactic(
        position: Position[S], heard: list[Event]
    ) -> tuple[Position[S], Prompt | Position[S] | Ending[S]]:
        step = resume(setup, position, heard.append)
        while isinstance(step, Choice) and (option := tactic(position, step)) is not None:
            position = position.after(option)
            step = resume(setup, position)
        return position, step

    def node_after(position: Position[S]) -> int:
        position, step = past_tactic(position, [])
        return node_at(position if isinstance(step, Roll | Choice) else step)

    graph.places += [start, *others]
    numbers |= {place: node for node, place in enumerate(graph.places)}
    for node, place in enumerate(graph.places):  # The list grows as we go.
        if isinstance(place, Ending):
            continue
        heard: list[Event] = []
        position, step = past_tactic(place, heard)
        if NEW_ROUND in heard:
            graph.opens_round.add(node)
        if isinstance(step, Roll):
            graph.rolls[node] = 1
            graph.chances[node] = [
                (node_after(position.after(reading)), chance if exact else float(chance))
                for reading, chance in outcomes(step.dice, step.reading)
            ]
        elif isinstance(step, Choice):
            graph.sides[node] = step.side
            graph.options[node] = [node_after(position.after(option)) for option in step.options]
        else:
            graph.chances[node] = [(node_at(step), graph.certain)]
    return graph
