"""What the bench's panels share: each answers one question about an explorer's fight."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ipywidgets import HTML, Widget

from rules.core.errors import RulesError, refusal
from rules.core.work import Progress, Work
from rules.storage.bench import ToolSave, tool_slot
from rules.widgets import controls
from rules.widgets.bench.question import OwnQuestion
from rules.widgets.charts import Chart
from rules.widgets.custom import Plot
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.markup import tag
from rules.widgets.panel import Panel
from rules.widgets.sliced_task import SlicedTask


class Tool(Panel):
    """It waits to be asked, since its answer takes many fights to find.

    When the explorer's fight changes, it takes its answer down rather than leave a wrong one.
    """

    def __init__(self, explorer: Explorer[Any], invitation: str, button: str) -> None:
        super().__init__()
        if not isinstance(explorer, Explorer) or explorer.bench is None:
            raise refusal("The bench's explorer", "a combat chapter's main explorer", explorer)
        self._explorer, self._bench, self._adapter = (
            explorer,
            explorer.bench,
            explorer.bench.adapter,
        )
        self._invitation = self._headline.text = invitation
        self._asked = False
        self._fight: object = None
        self._task = SlicedTask(self._explain)
        self._button = controls.button(button, self.ask, primary=True)
        self._subject = HTML()
        self._answer = controls.box("rb-stack")
        self._plot: Plot | None = None
        controls.show(self._answer, False)
        explorer.follow(self._explorer_changed)

    def ask(self) -> None:
        """Press the panel's button."""
        self._asked = True
        self._attempt(lambda: self._task.run(self._work()))

    @abstractmethod
    def _find(self, fight: Any) -> Work[tuple[str, str, list[Widget]]]:  # noqa: ANN401
        """The headline, a note on what it is about, and what goes below."""

    def _question(self) -> ToolSave[Any]:
        return ToolSave()

    def _pose(self, question: ToolSave[Any]) -> None:
        """Put a stored question on the tool's own controls, if it has any."""

    def _arrange(self, tool: str, *inputs: Widget, form: Form[Any] | None = None) -> None:
        self._lay_out(
            *inputs,
            controls.box("rb-row", self._button),
            self._problem,
            self._headline,
            self._task,
            self._answer,
        )
        explorer = self._explorer.own
        assert explorer
        slot = tool_slot(explorer.slot, tool)
        own = OwnQuestion(slot, self._question, self._pose, form.following if form else ())
        own.explorer, own.ask, own.subject_of = explorer, self.ask, self._subject_of
        self._keep([*self._explorer.stored, *(form.stored if form else ())], own)

    def _ask_again(self) -> None:
        self._attempt(lambda: self._task.run(self._work()) if self._asked else None)

    def _work(self) -> Iterator[Progress]:
        self.add_class("rb-stale")
        try:
            self._fight = self._subject_of(self._explorer.setup)
            headline, subject, widgets = yield from self._find(self._fight)
        except Exception:
            self._clear()
            raise
        self._headline.text = headline
        self._subject.value = tag("p", subject, class_="rb-hint")
        self._answer.children = [self._subject, *widgets]
        controls.show(self._answer, True)
        self.remove_class("rb-stale")
        yield from self._fill_in()

    def _subject_of(self, fight: Any) -> Any:  # noqa: ANN401
        """The fight to work on, given the explorer's."""
        return fight

    def _fill_in(self) -> Iterator[Progress]:
        """Add whatever is too slow to hold the answer back for."""
        return iter(())

    def _explorer_changed(self) -> None:
        with suppress(RulesError):  # The explorer says what is wrong with its controls.
            if self._asked and self._stands_for(self._subject_of(self._explorer.setup)):
                return
        self._task.stop()
        self._attempt(self._clear)

    def _stands_for(self, fight: object) -> bool:
        """Whether the answer on show, or on its way, holds for this fight."""
        return fight == self._fight

    def _clear(self) -> None:
        self._asked = False
        self._headline.text = self._invitation
        controls.show(self._answer, False)
        self.remove_class("rb-stale")

    def _plotted(self, chart: Chart) -> Plot:
        self._plot = self._plot or Plot()
        self._plot.show(chart)
        return self._plot

    def _about(self, fight: Any) -> str:  # noqa: ANN401
        return f"For {self._adapter.hero(fight)}, against {self._adapter.opposition(fight)}."
