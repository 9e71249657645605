"""The explorer frame: controls, an answer in one sentence, then charts and tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from ipywidgets import HTML

from rules.widgets import controls
from rules.widgets.charts import Chart
from rules.widgets.custom import Plot
from rules.widgets.form import Form
from rules.widgets.markup import Html
from rules.widgets.panel import Panel
from rules.widgets.table import Table

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

T = TypeVar("T")


@dataclass(frozen=True)
class Report:
    """An explorer's answer. Each of its answers must have the same kinds of exhibit, in order."""

    headline: str
    exhibits: Sequence[Chart | Table | Html]


class Explorer(Panel, Generic[T]):
    """A system supplies the form and the report; this keeps the one in step with the other."""

    def __init__(self, form: Form[T], report: Callable[[T], Report]) -> None:
        super().__init__()
        self._form = form
        self._report = report
        first = report(form.value())
        self._slots = [_slot_for(exhibit) for exhibit in first.exhibits]
        self._show(first)
        self._exhibits = controls.box("rb-exhibits", *self._slots)
        form.on_change = lambda: self._attempt(self._refresh)
        # The controls come first, so that a longer answer never moves one under a finger.
        self._lay_out(
            *form.main,
            self._problem,
            self._headline,
            *form.extras,
            self._exhibits,
        )

    @property
    def setup(self) -> T:
        """What the controls describe."""
        return self._form.value()

    def figures(self) -> list["Figure"]:
        """The charts on show, as Plotly figures."""
        return [slot.chart.figure() for slot in self._slots if isinstance(slot, Plot)]

    def _refresh(self) -> None:
        self._show(self._report(self._form.value()))

    def _show(self, report: Report) -> None:
        self._headline.text = report.headline
        for slot, exhibit in zip(self._slots, report.exhibits, strict=True):
            if isinstance(exhibit, Chart):
                slot.show(exhibit)
            else:
                slot.value = exhibit.html() if isinstance(exhibit, Table) else exhibit


def _slot_for(exhibit: Chart | Table | Html) -> Plot | HTML:
    if not isinstance(exhibit, Chart):
        return HTML()
    plot = Plot()
    if exhibit.wide:
        plot.add_class("rb-wide")
    return plot
