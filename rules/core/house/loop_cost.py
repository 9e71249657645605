"""How much arithmetic it takes to solve a graph's loops, counted without doing it."""

from collections import defaultdict

from rules.core.prompts import S
from rules.core.solver.graph import Graph
from rules.core.solver.loops import components


def loop_cost(graph: Graph[S], limit: int) -> int:
    """The multiplications in `elimination` if each choice goes the first way, up to `limit`."""

    def onward(node: int) -> list[int]:
        return graph.options[node][:1] if node in graph.options else graph.successors(node)

    cost = 0
    for component in components(range(len(graph.places)), onward):
        if len(component) == 1:
            continue
        inside = set(component)
        rows = {node: inside.intersection(onward(node)) for node in component}
        users = defaultdict(set)
        for node, row in rows.items():
            for target in row:
                users[target].add(node)
        for node in component:
            row, its_users = rows.pop(node) - {node}, users.pop(node) - {node}
            if (cost := cost + len(row) * len(its_users)) > limit:
                return cost
            for user in its_users:
                rows[user] |= row
                rows[user].remove(node)
            for target in row:
                users[target] |= its_users
                users[target].remove(node)
    return cost
