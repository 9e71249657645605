"""How far each of several things moves a chance: bars to either side of zero."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from rules.core.words import MINUS, points
from rules.widgets.charts import colours
from rules.widgets.charts.chart import MARGIN, Chart, Spec, Tick, along, plain
from rules.widgets.charts.download import Rounded
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_LETTERS = 38
"""As many as fit across a phone. Neither Plotly nor SVG wraps text."""
_LINE, _BAR, _GAP = 15, 12, 12
_ENDS = (0.2, 1, 2, 4, 10, 20, 30, 40, 60, 80, 100)
_UP, _DOWN = ("Helps you", colours.BLUE), ("Hurts you", colours.VERMILION)


class _Line(NamedTuple):
    middle: float
    """In pixels from the top."""
    text: str
    bold: bool


class _Bar(NamedTuple):
    middle: float
    length: float
    """In percentage points."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Swings(Chart):
    """For each thing, its name, its settings in words, and a bar to the furthest each way."""

    margin = MARGIN | {"l": 24, "r": 14}

    x_title: str = "Change, in percentage points"
    things: Sequence[tuple[str, Mapping[str, float]]]

    @property
    def height(self) -> int:
        return self._layout[2] + self.margin["t"] + self.margin["b"]

    def table(self) -> Table:
        rows = [
            [name, setting, Rounded(points(change), change)]
            for name, changes in self.things
            for setting, change in changes.items()
        ]
        return Table(self.title, [self.y_title, "Set to", "Change"], rows)

    @cached_property
    def _layout(self) -> tuple[list[_Line], list[_Bar], int]:
        lines, bars, top = [], [], 0
        for name, changes in self.things:
            settings = [f"{each}:\N{NO-BREAK SPACE}{points(p)}" for each, p in changes.items()]
            if len(together := "; ".join(settings)) <= _LETTERS:
                settings = [together]
            for text in (name, *settings):
                for part in wrap(text, _LETTERS):
                    lines.append(_Line(top + _LINE / 2, part, bold=text is name))
                    top += _LINE
            furthest = {max(0, *changes.values()), min(0, *changes.values())} - {0}
            bars += [_Bar(top + 2 + _BAR / 2, 100 * change) for change in sorted(furthest)]
            top += _GAP + _BAR if furthest else _GAP
        return lines, bars, top

    @property
    def _end(self) -> float:
        longest = max((abs(bar.length) for bar in self._layout[1]), default=1)
        return next((end for end in _ENDS if end >= longest), ceil(longest))

    def _key(self) -> list[tuple[str, str]]:
        return [(colour, meaning) for meaning, colour in (_DOWN, _UP)]

    def _ticks(self) -> tuple[list[Tick], list[Tick]]:
        values = {share: (2 * share - 1) * self._end for share in (0, 0.25, 0.5, 0.75, 1)}
        labels = (f"{value:+g}".replace("-", MINUS) if value else "0" for value in values.values())
        return list(map(Tick, values.values(), values, labels)), []

    def _plot(self) -> tuple[list[Spec], Spec]:
        lines, bars, depth = self._layout
        traces = [
            {
                "type": "bar",
                "orientation": "h",
                "name": name,
                "x": [bar.length for bar in bars if sign * bar.length > 0],
                "y": [bar.middle for bar in bars if sign * bar.length > 0],
                "width": _BAR,
                "marker": {"color": colour},
                "hoverinfo": "skip",
            }
            for sign, (name, colour) in ((-1, _DOWN), (1, _UP))
        ]
        centred = {"x": 0, "showarrow": False, "borderpad": 0, "yanchor": "middle"}
        return traces, {
            "annotations": [
                centred | {"text": f"<b>{plain(text)}</b>" if bold else plain(text), "y": middle}
                for middle, text, bold in lines
            ],
            "barmode": "overlay",
            "xaxis": {"range": [-self._end, self._end], "ticks": "outside"},
            "yaxis": {"range": [depth, 0]},
        }

    def _marks(self) -> Iterator[Html]:
        lines, bars, _ = self._layout
        for middle, text, bold in lines:
            yield tag("text", text, x="50%", y=middle, dy=4, font_weight=700 if bold else None)
        for middle, length in bars:
            width = abs(length) / self._end / 2
            yield tag(
                "rect",
                x=along(0.5 - width if length < 0 else 0.5),
                y=middle - _BAR / 2,
                width=along(width),
                height=_BAR,
                fill=(_UP if length > 0 else _DOWN)[1],
            )
