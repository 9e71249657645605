"""A page's panel cells, which share one namespace, and the orders that they may run in."""

import ast
from collections.abc import Iterable, Mapping
from typing import Any


class Cell:
    """Code whose last line is a panel."""

    def __init__(self, code: str) -> None:
        self._tree = ast.parse(code)
        nodes = list(ast.walk(self._tree))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        definitions = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
        self._imports = {
            node.asname or node.name.partition(".")[0]
            for node in nodes
            if isinstance(node, ast.alias)
        }
        self._sets = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self._sets |= {node.name for node in nodes if isinstance(node, definitions)}
        self._mentions = self._sets | {name.id for name in names}

    def needs(self, earlier: "Cell") -> bool:
        """Whether it uses a name from the earlier cell, or would change one that that cell uses."""
        borrowed = self._mentions - self._imports
        return bool(
            borrowed & (earlier._sets | earlier._imports)
            or self._sets & earlier._mentions
            or self._imports & (earlier._mentions - earlier._imports)
            or "*" in earlier._imports
        )

    def run(self, namespace: dict[str, Any]) -> Any:  # noqa: ANN401 - ipywidgets ships no types.
        """Run the code, and return the panel."""
        *lines, last = self._tree.body
        if not isinstance(last, ast.Expr):
            raise SyntaxError("A panel cell must end with the panel.")
        exec(compile(ast.Module(lines, []), "<cell>", "exec"), namespace)
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace)


def running_order(cells: Mapping[int, Cell], wanted: Iterable[int]) -> list[int]:
    """The cells' places on the page, in the order `wanted`, but each after those that it needs."""
    order: list[int] = []

    def add(place: int) -> None:
        if place in cells and place not in order:
            for earlier in sorted(cells):
                if earlier < place and cells[place].needs(cells[earlier]):
                    add(earlier)
            order.append(place)

    for place in wanted:
        add(place)
    return order
