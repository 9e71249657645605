"""Best play: the option to take at every decision, with every amount of HP."""

from rules.core.solver.graph import Edges
from rules.core.solver.loops import (
    components,
    components_of,
    each_component,
    elimination,
    is_endless,
    poured,
)
from rules.core.words import Chance
from rules.core.work import Progress, Work
from rules.one_hero.solving import expectation
from rules.one_hero.solving.expectation import Expectation, beats, blend
from rules.one_hero.solving.field_graph import FieldGraph
from rules.one_hero.state import Field

_RETREATS = ("move:away", "blow:give_ground")
_OUT = -1
_BRANCHES_A_REPORT = 500
_BRANCHES_A_NODE = 8
"""What a node costs, apart from its branches."""


class Plan:
    """It grows on demand, and keeps what it has worked out."""

    def __init__(self, fields: FieldGraph) -> None:
        self.fields = fields
        self.expectations: dict[int, list[Expectation]] = {}
        """For each node, by the hero's HP."""
        self._picks: list[dict[int, int]] = [{} for _ in range(fields.encounter.hero.hp + 1)]

    def pick(self, node: int, hp: int) -> int:
        return self._picks[hp][node]

    def extend(self, field: Field) -> Work[int]:
        """Plan all that can follow a field, and return its node."""
        root = yield from self.fields.explore(field)
        nodes, known = self.fields.nodes, self.expectations
        if root in known:
            return root
        work = 0
        for members in each_component(
            [root], lambda n: [t for t in nodes[n].targets if t not in known]
        ):
            size = sum(_BRANCHES_A_NODE + len(nodes[each].branches) for each in members)
            if ending := nodes[members[0]].ending:
                by_hp = range(1, len(self._picks))
                known[members[0]] = [_DEFEAT, *(expectation.at_the_end(ending, hp) for hp in by_hp)]
                work += len(by_hp)
                continue
            component = _Component(self, members)
            for hp in range(1, len(self._picks)):
                self._picks[hp].update(component.settle(hp))
                if (work := work + size) >= _BRANCHES_A_REPORT:
                    work = 0
                    yield Progress("Finding the best moves", len(known) / len(nodes))
            known.update(component.expectations)
        return root


_DEFEAT = expectation.at_the_end("defeated", 0)


class _Component:
    """Nodes that can all lead to each other. They are settled from 1 HP upward.

    Damage leads to an HP that is already settled, and Recover to another component. What is left
    loops only through the start of a round, so policy iteration needs few unknowns.
    """

    def __init__(self, plan: Plan, members: list[int]) -> None:
        nodes = plan.fields.nodes
        self._encounter = plan.fields.encounter
        self._known = plan.expectations
        self.expectations = {member: [_DEFEAT] for member in members}
        self._openers = [member for member in members if nodes[member].opens_round]
        within = self.expectations.keys() - self._openers
        order = components(members, lambda n: [t for t in nodes[n].targets if t in within])
        self._backwards = [node for (node,) in order if node in within]

        self._options = {n: nodes[n].targets for n in members if nodes[n].options}
        # No one change of pick shows the gain in running for ever, so start from running.
        self._picks = {n: _retreat(options) for n in members if (options := nodes[n].options)}
        self._onward: dict[int, list[tuple[int, float]]] = {}
        self._settled: dict[int, list[tuple[list[Expectation], int, float]]] = {}
        for member in self.expectations.keys() - self._options:
            onward, settled = self._onward[member], self._settled[member] = [], []
            for target, change, chance in nodes[member].branches:
                if target in self.expectations and not change:
                    onward.append((target, float(chance)))
                else:
                    by_hp = self.expectations.get(target) or self._known[target]
                    settled.append((by_hp, change, float(chance)))

    def settle(self, hp: int) -> dict[int, int]:
        """Work out the next amount of HP, starting from the last one's picks."""
        hp_after = self._encounter.hp_after
        bases = {
            node: blend(
                expectation.ONE_ROUND if node in self._openers else expectation.NOTHING,
                [(by_hp[hp_after(hp, c) if c else hp], chance) for by_hp, c, chance in settled],
            )
            for node, settled in self._settled.items()
        }
        values = {
            target: self._known[target][hp]
            for options in self._options.values()
            for target in options
            if target not in self.expectations
        }
        tried = []
        while self._picks not in tried:
            tried.append(dict(self._picks))
            self._value_openers(hp, bases, values)
            self._improve(bases, values)
        for member, by_hp in self.expectations.items():
            by_hp.append(values[member])
        return self._picks

    def _improve(self, bases: dict[int, Expectation], values: dict[int, Expectation]) -> None:
        """Go back through a round, taking any option that beats the present pick."""
        for node in self._backwards:
            if node in bases:
                values[node] = blend(bases[node], [(values[t], p) for t, p in self._onward[node]])
                continue
            pick = self._picks[node]
            for option in self._options[node]:
                if option != pick and beats(values[option], values[pick]):
                    pick = option
            self._picks[node], values[node] = pick, values[pick]

    def _value_openers(
        self, hp: int, bases: dict[int, Expectation], values: dict[int, Expectation]
    ) -> None:
        """What the present picks are worth at the start of each round."""
        edges: Edges = {}
        gained = {}
        for opener in self._openers:
            edges[opener], gained[opener] = self._one_round(opener, bases, values)
        for loop in components_of(edges, self._openers):
            if loop == [_OUT]:
                continue
            if is_endless(edges, loop):
                values.update(dict.fromkeys(loop, expectation.in_a_stalemate(hp)))
                continue
            pours = elimination([(n, t, p) for n in loop for t, p in edges[n] if t in loop], loop)
            exits = [
                blend(
                    gained[n], [(values[t], float(p)) for t, p in edges[n] if t not in loop and p]
                )
                for n in loop
            ]
            a, b, c, d = (
                poured(pours, dict(zip(loop, part, strict=True)))
                for part in zip(*exits, strict=True)
            )
            values.update({n: (float(a[n]), float(b[n]), float(c[n]), float(d[n])) for n in loop})

    def _one_round(
        self, opener: int, bases: dict[int, Expectation], values: dict[int, Expectation]
    ) -> tuple[list[tuple[int, Chance]], Expectation]:
        """Where a round leads with the same HP, and what is gained by all its other ways."""
        reached = dict(self._onward[opener])
        parts, leaks = [], bool(self._settled[opener])
        for node in reversed(self._backwards):
            if (chance := reached.pop(node, None)) is None:
                continue
            if node in bases:
                parts.append((bases[node], chance))
                leaks = leaks or bool(self._settled[node])
                for target, share in self._onward[node]:
                    reached[target] = reached.get(target, 0) + chance * share
            elif (pick := self._picks[node]) in self.expectations:
                reached[pick] = reached.get(pick, 0) + chance
            else:
                parts.append((values[pick], chance))
                leaks = True
        if leaks:
            reached[_OUT] = 0.0
        return list(reached.items()), blend(bases[opener], parts)


def _retreat(options: dict[str, int]) -> int:
    return next(
        (options[each] for each in _RETREATS if each in options), next(iter(options.values()))
    )
