"""The explorer frame: controls, an answer in one sentence, then charts and tables."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.core.errors import RulesError
from rules.core.work import Progress
from rules.storage.explorers import ExplorerSave
from rules.storage.slot import Slot
from rules.widgets.bench_link import Bench
from rules.widgets.custom import ON_THE_SITE
from rules.widgets.form import Form
from rules.widgets.listeners import Listeners
from rules.widgets.output_grid import OutputGrid
from rules.widgets.panel import Panel
from rules.widgets.pending_report import PendingReport, Reporter, ReportSteps
from rules.widgets.pin import Pin, changed, compared
from rules.widgets.report import Report
from rules.widgets.saving.stored import Stored, is_opening
from rules.widgets.sliced_task import SlicedTask

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

T = TypeVar("T")

WORKING = "Working out the odds…"
REFUSED = "There is no answer until that is put right."


class Explorer(Panel, Generic[T]):
    """A system supplies the form and the report; this keeps the one in step with the other.

    All its work is done in slices. The old answer is dimmed until the new one is drawn.
    """

    def __init__(
        self,
        form: Form[T],
        reporter: Reporter[T],
        slot: Slot[ExplorerSave[Any]] | None,
        bench: Bench[T] | None = None,
    ) -> None:
        super().__init__()
        self.bench = bench
        self._form, self._reporter = form, reporter
        self._followers = Listeners()
        self._task = SlicedTask(self._give_up)
        self._pin = Pin(self._pin_this, self._unpin)
        self._pinned: PendingReport | None = None
        self._example = example = self._read_form()
        self._now: PendingReport | None = example
        """None while the controls are refused."""

        # A still picture needs the whole answer. On the site, the rest follows once it is live.
        reports = (step for step in example.steps if isinstance(step, Report))
        first = next(reports) if ON_THE_SITE else [*reports][-1]
        self._outputs = OutputGrid(list(first.in_turn()))
        for _ in self._draw(example):
            pass
        if ON_THE_SITE:
            self._task.leave(self._carry_on(example, None))

        form.on_change = self._changed
        # The controls come first, so that a longer answer never moves one under a finger.
        self._lay_out(
            *form.main,
            self._problem,
            self._headline,
            self._task,
            *(self._pin.widgets if first.chances else ()),
            *form.extras,
            self._outputs.widget,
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
        return [chart.figure() for chart in self._outputs.charts]

    def follow(self, follower: Callable[[], object]) -> None:
        """Have this called after each change to the controls."""
        self._followers.follow(follower)

    def take(self, fight: T) -> None:
        """Put a fight from the bench on the controls."""
        if bench := self.bench:
            words = "The sizer's offer has replaced the set-up that was here."
            self._form.replace(words, lambda: bench.load(fight))

    def _describe_work(self) -> str:
        if self._now and self._now.report:
            return self._now.report.headline
        changes = changed(self._example.settings, self._form.settings())
        return "; ".join(changes) or "The book's example"

    def _changed(self) -> None:
        self._form_changed(self._refresh)
        self._followers.tell()

    def _exploring(self) -> ExplorerSave[Any]:
        return ExplorerSave(self._form.accepted(), self._pinned and self._pinned.record)

    def _explore(self, stored: ExplorerSave[Any]) -> None:
        if stored.pinned is None:
            self._pinned = None
        elif not self._pinned or self._pinned.record != stored.pinned:
            self._form.restore(stored.pinned)
            self._pinned = self._read_form()
        self._form.restore(stored.form)

    def _read_form(self) -> PendingReport:
        form = self._form
        return PendingReport(self._reporter, form.value(), form.record(), form.settings())

    def _refresh(self) -> None:
        try:
            self._now = self._read_form()
        except RulesError:
            self._withdraw()
            raise
        if is_opening() and not self._task.drawn:  # What is on show is the book's example.
            self._say(WORKING, is_answer=False)
        self._start_work()

    def _pin_this(self) -> None:
        self._repin(self._now, "This set-up has replaced the one that was pinned.")

    def _unpin(self) -> None:
        self._repin(None, "The set-up that was pinned has gone.")

    def _repin(self, answer: PendingReport | None, words: str) -> None:
        def pin(answer: PendingReport | None) -> None:
            self._pinned = answer
            self._form_changed(self._start_work if self._now else self._refresh)

        if self._pinned and not (self._now and self._now.record == self._pinned.record):
            self._undo_bar.run(words, lambda: pin(answer), lambda: self._pinned, pin)
        else:
            pin(answer)

    def _start_work(self) -> None:
        assert self._now
        self._is_drawn = False
        try:
            self._task.run(self._work(self._now, self._pinned))
        except RulesError:
            self._withdraw()
            raise
        if not self._is_drawn:
            self.add_class("rb-stale")
            self._pin.show(self._pinned, self._now)

    def _work(self, now: PendingReport, pinned: PendingReport | None) -> Iterator[Progress]:
        if now.report:
            yield from self._draw(now)
        yield from self._carry_on(now, pinned)

    def _carry_on(self, now: PendingReport, pinned: PendingReport | None) -> Iterator[Progress]:
        """Both headlines come before the rest of either report."""
        answers = [now, pinned] if pinned else [now]
        steps = chain(*map(_first_steps, answers), *(each.steps for each in answers))
        for step in steps:
            if isinstance(step, Report):
                yield from self._draw(now)
            else:
                yield step

    def _draw(self, now: PendingReport) -> Iterator[Progress]:
        assert now.report
        self._say(now.report.headline, is_answer=True)
        self._pin.show(self._pinned, now)
        yield from self._outputs.show(compared(self._pinned, now))
        self._is_drawn = True
        self.remove_class("rb-stale")

    def _say(self, headline: str, *, is_answer: bool) -> None:
        self._headline.text = headline
        (self.remove_class if is_answer else self.add_class)("rb-unanswered")

    def _give_up(self, fault: Exception) -> None:
        if isinstance(fault, RulesError):
            self._withdraw()
        self._explain(fault)

    def _withdraw(self) -> None:
        """An answer must not stand beside controls that it is not true of."""
        self._task.stop()
        self._now = None
        self._say(REFUSED, is_answer=False)
        self._pin.show(self._pinned, None)
        self.add_class("rb-stale")


def _first_steps(answer: PendingReport) -> ReportSteps:
    """Up to its first report."""
    while not answer.report and (step := next(answer.steps, None)):
        yield step
