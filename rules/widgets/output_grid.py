"""The grid of a panel's charts and tables."""

from collections.abc import Iterable, Iterator, Sequence

from ipywidgets import HTML, Widget

from rules.core.work import Progress, Work
from rules.widgets import controls
from rules.widgets.charts import Chart
from rules.widgets.custom import Plot
from rules.widgets.markup import Html
from rules.widgets.report import Output
from rules.widgets.table import Table


class OutputGrid:
    """A slot for each output, which is kept so that a chart is redrawn and not made anew."""

    def __init__(self, first: Sequence[Output]) -> None:
        self._slots = [_slot_for(output) for output in first]
        self._twins: dict[Widget, HTML] = {}
        self.widget = controls.box("rb-outputs", *self._slots)

    @property
    def charts(self) -> list[Chart]:
        return [slot.chart for slot in self._slots if isinstance(slot, Plot)]

    def insert(self, widget: Widget, place: int) -> None:
        children = self.widget.children
        self.widget.children = (*children[:place], widget, *children[place:])

    def show(self, outputs: Iterable[Work[tuple[Output, Html | None]]]) -> Iterator[Progress]:
        """Work them out and draw them, one by one. Each may have a twin, to stand after it."""
        for slot, work in zip(self._slots, outputs, strict=True):
            output, twin = yield from work
            if isinstance(output, Chart):
                slot.show(output)
            else:
                slot.value = output.html() if isinstance(output, Table) else output
            if twin and slot not in self._twins:
                self._twins[slot] = HTML(_dom_classes=["rb-pinned", *slot._dom_classes])
                self.insert(self._twins[slot], self.widget.children.index(slot) + 1)
            if slot in self._twins:
                self._twins[slot].value = twin or ""
                controls.show(self._twins[slot], twin)
            yield Progress("Drawing the charts")


def _slot_for(output: Output) -> Plot | HTML:
    if not isinstance(output, Chart):
        return HTML()
    plot = Plot()
    if output.wide:
        plot.add_class("rb-wide")
    return plot
