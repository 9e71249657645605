"""What a bench tool keeps, and what its links carry."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.storage.bench import ToolSave
from rules.widgets.saving.panel_save import PanelSave
from rules.widgets.saving.stored import opening


class OwnQuestion(PanelSave[ToolSave[Any]]):
    """A link carries the explorer's fight too, and asks the question when it is opened."""

    explorer: PanelSave[Any]
    ask: Callable[[], object]
    subject_of: Callable[[Any], Any]

    def shared(self) -> ToolSave[Any]:
        question, explorer = super().shared(), self.explorer.shared()
        if question.for_player:  # Whoever opens the link does not have that hero.
            explorer = replace(explorer, form=self.subject_of(explorer.form))
        return replace(question, explorer=explorer, for_player=False)

    def visit(self, value: ToolSave[Any]) -> None:
        if value.explorer is not None:
            self.explorer.visit(value.explorer)
        super().visit(replace(value, explorer=None))
        with opening():
            self.ask()
