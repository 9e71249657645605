"""An explorer whose answer may take a while, and so comes in instalments."""

from collections.abc import Callable, Iterator
from typing import Any

from rules.core.work import Progress
from rules.storage.explorers import Exploring
from rules.storage.slot import Slot
from rules.widgets.custom import ON_THE_SITE
from rules.widgets.explorer import Bench, Explorer, T
from rules.widgets.form import Form
from rules.widgets.pacer import Pacer
from rules.widgets.report import Report

Instalments = Iterator[Progress | Report]
"""News of the work, and ever fuller reports."""


class SlowExplorer(Explorer[T]):
    """The old answer is dimmed until the new one's first instalment comes."""

    def __init__(
        self,
        form: Form[T],
        instalments: Callable[[T], Instalments],
        slot: Slot[Exploring[Any]],
        bench: Bench[T] | None = None,
    ) -> None:
        def fullest(setup: T) -> Report:
            return [step for step in instalments(setup) if isinstance(step, Report)][-1]

        # A still picture needs the whole answer. On the site, the rest follows once it is live.
        rest = instalments(form.value())
        reports = (step for step in rest if isinstance(step, Report))
        first = next(reports) if ON_THE_SITE else [*reports][-1]
        super().__init__(form, fullest, slot, bench, first)
        self._instalments = instalments
        self._pacer = Pacer(self._explain)
        if ON_THE_SITE:
            self._pacer.leave(self._showing(rest))
        below = self.children.index(self._headline) + 1
        self.children = (*self.children[:below], self._pacer, *self.children[below:])

    def _refresh(self) -> None:
        self._pacer.run(self._work())

    def _work(self) -> Iterator[Progress]:
        self.add_class("rb-stale")
        yield from self._showing(self._instalments(self._form.value()))

    def _showing(self, instalments: Instalments) -> Iterator[Progress]:
        for step in instalments:
            if isinstance(step, Report):
                self._show(step)
                self.remove_class("rb-stale")
            else:
                yield step
