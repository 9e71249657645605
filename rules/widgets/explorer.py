"""The explorer frame: controls, an answer in one sentence, then charts and tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.storage.explorers import Exploring
from rules.storage.slot import Slot
from rules.studies.arena import Arena
from rules.studies.luck.mapping import Mapping
from rules.widgets.exhibition import Exhibition
from rules.widgets.followers import Followers
from rules.widgets.form import Form
from rules.widgets.keeping.stored import Stored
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
        self,
        form: Form[T],
        report: Callable[[T], Report],
        slot: Slot[Exploring[Any]] | None,
        bench: Bench[T] | None = None,
        first: Report | None = None,
    ) -> None:
        super().__init__()
        self.bench = bench
        self._form = form
        self._report = report
        self._followers = Followers()
        first = first or report(form.value())
        self._exhibition = Exhibition(list(first.in_turn()))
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
        if slot:
            self._keep_form(form, slot, self._exploring, self._explore)

    @property
    def stored(self) -> list[Stored[Any]]:
        """All that must be fetched before its set-up can be trusted."""
        return [*self._form.stored, *([self.own] if self.own else [])]

    @property
    def setup(self) -> T:
        """What the controls describe."""
        return self._form.value()

    def figures(self) -> list["Figure"]:
        """The charts on show, as Plotly figures."""
        return [chart.figure() for chart in self._exhibition.charts]

    def follow(self, follower: Callable[[], object]) -> None:
        """Have this called after each change to the controls."""
        self._followers.follow(follower)

    def _changed(self) -> None:
        self._attempt(self._refresh)
        self._followers.tell()

    def _exploring(self) -> Exploring[Any]:
        return Exploring(self._form.record(), self._pin.pinned and self._pin.pinned.record)

    def _explore(self, stored: Exploring[Any]) -> None:
        form, pin = self._form, self._pin
        if stored.pinned is None:
            pin.pinned = None
        elif not pin.pinned or pin.pinned.record != stored.pinned:
            form.restore(stored.pinned)
            pin.pinned = Snapshot(form.settings(), self._report(form.value()), stored.pinned)
        form.restore(stored.form)

    def _refresh(self) -> None:
        self._show(self._report(self._form.value()))

    def _show(self, report: Report) -> None:
        self._shown = Snapshot(self._form.settings(), report, self._form.record())
        self._draw()

    def _draw(self) -> None:
        self._headline.text = self._shown.report.headline
        self._exhibition.show(self._pin.compare(self._shown))
