"""Slow work in short slices, so that a panel shows progress and newer input can replace it."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

import traitlets

from rules.core.work import Progress
from rules.widgets.custom import ON_THE_SITE, CustomWidget, source
from rules.widgets.markup import Html, tag
from rules.widgets.saving.stored import is_opening

_SLICE_SECONDS = 0.1


class SlicedTask(CustomWidget):
    """A progress bar that asks for each slice.

    The browser's Python has no threads, and hears nothing while it works. So the page asks for
    each slice by a message, which waits its turn behind whatever the reader has done meanwhile.
    With no page there is nobody to ask, and work is done at once. Work that a save or a link sets
    off waits for the page to ask, so that however long it is, the controls come first.
    """

    _esm = source("sliced-task.js")

    progress = traitlets.Dict().tag(sync=True)
    """Empty when there is no work."""

    def __init__(self, on_fault: Callable[[Exception], object]) -> None:
        super().__init__()
        self._on_fault = on_fault
        self._work: Iterator[Progress] = iter(())
        self._slices = 0
        self.drawn = False
        """Whether a page has drawn the bar."""
        self.on_msg(self._hear)

    def run(self, work: Iterator[Progress]) -> None:
        """Drop any work under way, and do the first slice of this."""
        if is_opening():
            self.leave(work)
        else:
            self._work = work
            self._advance()

    def leave(self, work: Iterator[Progress]) -> None:
        """The same, but even the first slice waits for the page to ask."""
        self._work = work
        self._slices += 1
        self.progress = {"slice": self._slices}

    def stop(self) -> None:
        """Drop any work under way."""
        self._work, self.progress = iter(()), {}

    def picture(self) -> Html:
        return tag("div", class_="rb-pacer")

    def _hear(self, _widget: object, content: dict[str, Any], _buffers: object) -> None:
        self.drawn = True
        if content["after"] == self._slices and self.progress:
            try:
                self._advance()
            except Exception as fault:  # noqa: BLE001 - a callback has nobody else to tell.
                self._on_fault(fault)

    def _advance(self) -> None:
        self._slices += 1
        until, progress = monotonic() + _SLICE_SECONDS, {}
        try:
            for task, share in self._work:
                if (self.drawn or ON_THE_SITE) and monotonic() >= until:
                    progress = {"slice": self._slices, "task": task, "share": share}
                    break
        finally:
            self.progress = progress
