"""What a bench tool keeps, and what its links carry."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.storage.bench import ToolSave
from rules.widgets.saving.panel_save import PanelSave


class QuestionSave(PanelSave[ToolSave[Any]]):
    """A link carries the explorer's fight too, and asks the question when it is opened."""

    def __init__(
        self,
        *panel: Any,  # noqa: ANN401 - as for any `PanelSave`.
        explorer: PanelSave[Any],
        subject_of: Callable[[Any], Any],
        ask: Callable[[], object],
    ) -> None:
        super().__init__(*panel)
        self._explorer, self._subject_of, self._ask = explorer, subject_of, ask

    def for_link(self) -> ToolSave[Any]:
        question, explorer = super().for_link(), self._explorer.for_link()
        if question.for_player:  # Whoever opens the link does not have that hero.
            explorer = replace(explorer, form=self._subject_of(explorer.form))
        return replace(question, explorer=explorer, for_player=False)

    def open_link(self, value: ToolSave[Any]) -> None:
        if value.explorer is not None:
            self._explorer.open_link(value.explorer)
        super().open_link(replace(value, explorer=None))
        self._ask()
