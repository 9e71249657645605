"""Stacked bars that lie on their side, for labels too long to go under a column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from rules.core.words import Chance, percent
from rules.widgets.charts.bars import Series, chances_table, tick_step
from rules.widgets.charts.chart import PINNED, Chart, Spec, Tick, along, plain
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_LEAST_ROW = 38
_BAR = 0.46
"""A bar's share of its row. Its label goes above it."""
_BAR_TOP = 0.47
_ROOM_FOR_A_NUMBER = 0.16
"""The share of the axis that a percentage takes up on a phone."""
_INK = "#000"
"""Legible on every series' colour, in either theme."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Strips(Chart):
    """A row for each label, in which the series lie end to end."""

    x_title: str = "Chance"
    labels: Sequence[str]
    series: Sequence[Series]

    @property
    def height(self) -> int:
        return max(330, _LEAST_ROW * len(self.labels) + self.margin["t"] + self.margin["b"])

    def table(self) -> Table:
        return chances_table(self.title, self.y_title, self.labels, self.series)

    def beside(self, pinned: object) -> "Strips | None":
        """Each row that differs is followed by its pinned self."""
        if not isinstance(pinned, Strips) or pinned.labels != self.labels:
            return None
        rows = []
        for cell, label in enumerate(self.labels):
            now, then = ([each.chances[cell] for each in c.series] for c in (self, pinned))
            rows.append((label, now))
            if now != then:
                rows.append((f"↳ {PINNED}", then))
        labels, chances = zip(*rows, strict=True)
        columns = zip(self.series, zip(*chances, strict=True), strict=True)
        return replace(self, labels=labels, series=[replace(s, chances=c) for s, c in columns])

    def _totals(self) -> list[Chance]:
        return [sum(row) for row in zip(*(each.chances for each in self.series), strict=True)]

    @cached_property
    def _scale(self) -> tuple[float, float]:
        """The step between ticks and the end of the axis, in percent."""
        longest = float(100 * max(self._totals())) or 100
        step = tick_step(longest)
        return step, step * ceil(longest / step)

    def _headings(self) -> list[str]:
        """Each row's label, with its total unless they all make a whole."""
        totals = self._totals()
        if all(total == 1 for total in totals):
            return list(self.labels)
        return [f"{label}: {percent(p)}" for label, p in zip(self.labels, totals, strict=True)]

    def _width(self, chance: Chance) -> float:
        return float(100 * chance) / self._scale[1]

    def _number(self, chance: Chance) -> str:
        return percent(chance) if self._width(chance) >= _ROOM_FOR_A_NUMBER else ""

    def _key(self) -> list[tuple[str, str]]:
        return [(series.colour_of(0), series.name) for series in self.series]

    def _ticks(self) -> tuple[list[Tick], list[Tick]]:
        step, end = self._scale
        values = [n * step for n in range(round(end / step))]  # The last would overhang the edge.
        return [Tick(value, value / end, f"{value:g}%") for value in values], []

    def _plot(self) -> tuple[list[Spec], Spec]:
        rows = range(len(self.labels))
        traces = [
            {
                "type": "bar",
                "orientation": "h",
                "name": plain(series.name),
                "x": [float(100 * chance) for chance in series.chances],
                "y": [row + _BAR_TOP + _BAR / 2 for row in rows],
                "width": _BAR,
                "marker": {"color": series.colour_of(0)},
                "text": [plain(self._number(chance)) for chance in series.chances],
                "textposition": "inside",
                "insidetextanchor": "middle",
                "textangle": 0,
                "textfont": {"color": _INK, "size": 11},
                "hovertext": [plain(f"{series.name}: {percent(p)}") for p in series.chances],
                "hoverinfo": "text",
            }
            for series in self.series
        ]
        above = {"x": 0, "xanchor": "left", "yanchor": "bottom", "showarrow": False, "borderpad": 0}
        return traces, {
            "annotations": [
                above | {"text": plain(heading), "y": row + _BAR_TOP}
                for row, heading in enumerate(self._headings())
            ],
            "barmode": "stack",
            "xaxis": {"range": [0, self._scale[1]], "ticks": "outside"},
            "yaxis": {"range": [len(rows), 0]},
        }

    def _marks(self) -> Iterator[Html]:
        rows = len(self.labels)
        for row, heading in enumerate(self._headings()):
            top, middle = (along((row + _BAR_TOP + down) / rows) for down in (0, _BAR / 2))
            yield tag("text", heading, y=top, dy=-4, style="text-anchor:start")
            x = 0.0
            for series in self.series:
                chance = series.chances[row]
                width = self._width(chance)
                size = {"width": along(width), "height": along(_BAR / rows)}
                yield tag("rect", x=along(x), y=top, fill=series.colour_of(0), **size)
                if number := self._number(chance):
                    style = f"fill:{_INK};font-size:11px"
                    yield tag("text", number, x=along(x + width / 2), y=middle, dy=4, style=style)
                x += width
