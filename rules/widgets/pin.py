"""Pinning one set-up, to compare the next ones with it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.core.words import average, percent
from rules.studies.arena import gain
from rules.widgets import controls
from rules.widgets.charts import Chart
from rules.widgets.charts.chart import PINNED
from rules.widgets.custom import Announcement
from rules.widgets.markup import Html, tag
from rules.widgets.report import Exhibit, Report
from rules.widgets.table import Table

_MOST_CHANGES_NAMED = 5
_TAGS = re.compile("<[^>]*>")


class Snapshot(NamedTuple):
    settings: Mapping[str, str]
    report: Report
    record: object = None
    """The set-up, as it is stored."""


class Pin:
    """The buttons, and the difference in words."""

    def __init__(self, redraw: Callable[[], object]) -> None:
        self._redraw = redraw
        self.pinned: Snapshot | None = None
        self._words = Announcement(role="status", css_class="rb-recap")
        self._pin = controls.button("Pin, to compare", lambda: self._set(self._now))
        self._unpin = controls.button("Unpin", lambda: self._set(None))
        self.widgets = self._words, controls.box("rb-row", self._pin, self._unpin)

    def compare(self, now: Snapshot) -> Iterator[tuple[Exhibit, Html | None]]:
        """Each exhibit, with the pinned one drawn into it, or else as a twin to stand beside it."""
        self._now, pinned = now, self.pinned
        if pinned and pinned.settings == now.settings:
            self.pinned, pinned = now, None  # A slow answer may have grown since it was pinned.
        waiting = "Pinned. Change anything to compare." if self.pinned else ""
        self._words.text = difference(pinned, now) if pinned else waiting
        self._pin.description = "Pin this instead" if pinned else "Pin, to compare"
        controls.show(self._pin, pinned or not self.pinned)
        controls.show(self._unpin, self.pinned)
        if not pinned:
            return ((exhibit, None) for exhibit in now.report.in_turn())
        return map(_paired, now.report.in_turn(), pinned.report.in_turn())

    def _set(self, snapshot: Snapshot | None) -> None:
        self.pinned = snapshot
        self._redraw()


def difference(pinned: Snapshot, now: Snapshot) -> str:
    """What the reader changed, and what came of it."""
    before, after = pinned.settings, now.settings
    changed = [name for name in {**after, **before} if before.get(name) != after.get(name)]
    # A setting that has gone, such as a dropped enemy's scores, follows from another change.
    changed = [name for name in changed if name in after] or changed
    changes = [
        f"{name.rstrip('?')}: {before.get(name, 'none')} → {after.get(name, 'none')}"
        for name in changed
    ]
    if (more := len(changes) - _MOST_CHANGES_NAMED) > 1:
        changes[-more:] = [f"{more} more changes"]
    lines = [f"You changed {'; '.join(changes)}.", *_effects(pinned.report, now.report)]
    if pinned.report.simulated or now.report.simulated:
        lines.append("Some of these figures are simulated, so a small difference may be chance.")
    return "\n".join(lines)


def _effects(pinned: Report, now: Report) -> Iterator[str]:
    for name, after in now.chances.items():
        before = pinned.chances[name]
        if change := gain(float(after), float(before)):
            verb, size = "rises" if change > 0 else "drops", percent(abs(change))[:-1]
            yield f"{name} {verb} by {size} points, from {percent(before)} to {percent(after)}."
        else:
            yield f"{name} stays at {percent(after)}."
    for name, mean in now.averages.items():
        if mean is not None and (old := pinned.averages[name]) is not None:
            was, is_now = average(old), average(mean)
            moves = f"{'rises' if mean > old else 'drops'} from {was} to"
            yield f"{name} {'stays at' if was == is_now else moves} {is_now}."


def _paired(now: Exhibit, pinned: Exhibit) -> tuple[Exhibit, Html | None]:
    if isinstance(now, Chart) and (both := now.beside(pinned)):
        return both, None
    if pinned == now:
        return now, None
    if isinstance(pinned, Chart | Table):
        titled = replace(pinned, title=f"{PINNED}: {pinned.title}")
        return now, titled.picture() if isinstance(titled, Chart) else titled.html()
    has_words = _TAGS.sub("", pinned).strip()
    return now, tag("div", tag("p", tag("b", f"{PINNED}:")), pinned) if has_words else None
