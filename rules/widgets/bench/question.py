"""What a bench tool keeps, and what its links carry."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.storage.bench import Question
from rules.widgets.keeping.own import Own


class OwnQuestion(Own[Question[Any]]):
    """A link carries the explorer's fight too, and asks the question when it is opened."""

    explorer: Own[Any]
    ask: Callable[[], object]

    def shared(self) -> Question[Any]:
        return replace(super().shared(), explorer=self.explorer.shared())

    def visit(self, value: Question[Any]) -> None:
        if value.explorer is not None:
            self.explorer.visit(value.explorer)
        super().visit(replace(value, explorer=None))
        self.ask()
