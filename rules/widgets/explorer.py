"""The explorer frame: controls, an answer in one sentence, then charts and tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.studies.arena import Arena
from rules.studies.luck.mapping import Mapping
from rules.widgets.exhibition import Exhibition
from rules.widgets.form import Form
from rules.widgets.panel import Panel
from rules.widgets.pin import Pin, Snapshot
from rules.widgets.report import Report

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

T = TypeVar("T")


@dataclass
class Bench(Generic[T]):
    """What the bench's tools need, to work on an explorer's fight."""

    arena: Arena[Any]
    load: Callable[[T], object]
    """Puts a fight on the explorer's controls."""
    luck: Mapping[T] | None = None
    play: Callable[[T], object] | None = None
    """Starts a fight in the chapter's play panel, which sets this when it is made."""


class Explorer(Panel, Generic[T]):
    """A system supplies the form and the report; this keeps the one in step with the other."""

    def __init__(
        self, form: Form[T], report: Callable[[T], Report], bench: Bench[T] | None = None
    ) -> None:
        super().__init__()
        self.bench = bench
        self._form = form
        self._report = report
        self._followers: list[Callable[[], object]] = []
        first = report(form.value())
        self._exhibition = Exhibition(first.exhibits)
        self._pin = Pin(lambda: self._attempt(self._draw))
        self._show(first)
        form.on_change = self._changed
        # The controls come first, so that a longer answer never moves one under a finger.
        self._lay_out(
            *form.main,
            self._problem,
            self._headline,
            *(self._pin.widgets if first.chances else ()),
            *form.extras,
            self._exhibition.widget,
        )

    @property
    def setup(self) -> T:
        """What the controls describe."""
        return self._form.value()

    def figures(self) -> list["Figure"]:
        """The charts on show, as Plotly figures."""
        return [chart.figure() for chart in self._exhibition.charts]

    def follow(self, follower: Callable[[], object]) -> None:
        """Have this called after each change to the controls."""
        self._followers.append(follower)

    def _changed(self) -> None:
        self._attempt(self._refresh)
        for follower in self._followers:
            follower()

    def _refresh(self) -> None:
        self._show(self._report(self._form.value()))

    def _show(self, report: Report) -> None:
        self._shown = Snapshot(self._form.settings(), report)
        self._draw()

    def _draw(self) -> None:
        self._headline.text = self._shown.report.headline
        self._exhibition.show(self._pin.compare(self._shown))
