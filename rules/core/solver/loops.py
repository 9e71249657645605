"""Finding the loops in a graph, and solving them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from rules.core.solver.graph import Edges
from rules.core.words import Chance

Term = tuple[int, int, Chance]

Pour = tuple[int, list[tuple[int, Chance]]]
"""A step that adds a share of what one node holds to each of some others."""

_EDGES_A_BATCH = 15_000
_EDGES_A_NODE = 5
"""What a node costs, apart from its edges."""


def components(roots: Iterable[int], successors: Callable[[int], Iterable[int]]) -> list[list[int]]:
    """Strongly connected components, each after all those it leads to."""
    return list(each_component(roots, successors))


def each_component(
    roots: Iterable[int], successors: Callable[[int], Iterable[int]]
) -> Iterator[list[int]]:
    """The same, one at a time.

    This is Tarjan's algorithm without recursion, since fights run deeper than Python's stack.
    """
    reached: dict[int, int] = {}
    lowest: dict[int, int] = {}  # Holds only the nodes that are still waiting for a component.
    waiting: list[int] = []
    path: list[tuple[int, Iterator[int]]] = []

    def enter(node: int) -> None:
        reached[node] = lowest[node] = len(reached)
        waiting.append(node)
        path.append((node, iter(successors(node))))

    def leave(node: int) -> Iterator[list[int]]:
        path.pop()
        if lowest[node] < reached[node]:
            parent = path[-1][0]
            lowest[parent] = min(lowest[parent], lowest[node])
            return
        component = [waiting.pop()]
        while component[-1] != node:
            component.append(waiting.pop())
        for member in component:
            del lowest[member]
        yield component

    for root in roots:
        if root not in reached:
            enter(root)
        while path:
            node, targets = path[-1]
            for target in targets:
                if target not in reached:
                    enter(target)
                    break
                if target in lowest:
                    lowest[node] = min(lowest[node], reached[target])
            else:
                yield from leave(node)


def components_of(edges: Edges, roots: Iterable[int]) -> list[list[int]]:
    """The components of a graph that has no choices left in it."""
    return list(each_component_of(edges, roots))


def each_component_of(edges: Edges, roots: Iterable[int]) -> Iterator[list[int]]:
    return each_component(roots, lambda node: [target for target, _ in edges.get(node, ())])


def is_endless(edges: Edges, component: list[int]) -> bool:
    """Whether play that enters `component` goes on in it for ever."""
    inside = set(component)
    return component[0] in edges and all(
        target in inside for node in component for target, _ in edges[node]
    )


def in_batches(edges: Edges, order: Iterable[list[int]]) -> Iterator[list[list[int]]]:
    """Components in the same order, in runs that are each quick to work through."""
    batch: list[list[int]] = []
    size = 0
    for component in order:
        batch.append(component)
        size += sum(_EDGES_A_NODE + len(edges.get(node, ())) for node in component)
        if size >= _EDGES_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def stuck_in(edges: Edges, order: list[list[int]]) -> set[int]:
    """The nodes of those components that are endless."""
    return {node for component in order if is_endless(edges, component) for node in component}


def eliminate(terms: Iterable[Term], constants: dict[int, Chance]) -> dict[int, Chance]:
    """Solve x[i] = constants[i] + the sum of weight * x[j] over the terms (i, j, weight)."""
    return poured(elimination(terms, constants), constants)


def elimination(terms: Iterable[Term], unknowns: Iterable[int]) -> list[Pour]:
    """The steps that take any constants to the answer of `eliminate`.

    It removes one unknown at a time, which keeps the rows sparse. The loop must have a way out.
    """
    rows: dict[int, dict[int, Chance]] = {i: {} for i in unknowns}
    users: defaultdict[int, set[int]] = defaultdict(set)
    for i, j, weight in terms:
        rows[i][j] = rows[i].get(j, 0) + weight
        users[j].add(i)

    forward: list[Pour] = []
    backward: dict[int, list[tuple[int, Chance]]] = {i: [] for i in rows}
    removed = set()
    for i, row in rows.items():
        if stay := row.pop(i, 0):
            forward.append((i, [(i, stay / (1 - stay))]))
            for j in row:
                row[j] /= 1 - stay
        removed.add(i)
        shares = [(user, rows[user].pop(i)) for user in users[i] - removed]
        forward.append((i, shares))
        for j, weight in row.items():
            backward[j].append((i, weight))
            for user, share in shares:
                rows[user][j] = rows[user].get(j, 0) + share * weight
                users[j].add(user)
    return [pour for pour in (*forward, *reversed(backward.items())) if pour[1]]


def poured(pours: Iterable[Pour], amounts: Mapping[int, Chance]) -> dict[int, Chance]:
    """What each node holds after these steps. One that nothing reaches is left out."""
    held = dict(amounts)
    holds = held.get
    for node, targets in pours:
        if (here := holds(node)) is not None:
            for target, share in targets:
                held[target] = holds(target, 0) + here * share
    return held
