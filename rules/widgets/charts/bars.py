"""A bar chart, most often of chances."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from rules.core.words import Chance, average, percent
from rules.widgets.charts import colours
from rules.widgets.charts.chart import NOW, PINNED, Chart, Spec, Tick, along, cell_ticks, plain
from rules.widgets.charts.download import Rounded
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_FILL = 0.8
_MOST_LABELLED_BARS = 5
_STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25)


class Unit(NamedTuple):
    """How a value is measured on the axis, and put in words."""

    factor: int
    sign: str
    words: Callable[[Chance], str]


CHANCE = Unit(100, "%", percent)
AMOUNT = Unit(1, "", average)


@dataclass(frozen=True)
class Series:
    """One chance for each label, in one colour or in a colour each."""

    name: str
    chances: Sequence[Chance]
    colour: str | Sequence[str]

    def colour_of(self, cell: int) -> str:
        return self.colour if isinstance(self.colour, str) else self.colour[cell]


def chances_table(
    title: str, of: str, labels: Sequence[str], series: Sequence[Series], unit: Unit = CHANCE
) -> Table:
    """A row for each label, and a column for each series."""
    rows = [
        [label, *(Rounded(unit.words(s.chances[cell]), s.chances[cell]) for s in series)]
        for cell, label in enumerate(labels)
    ]
    return Table(title, [of, *(each.name for each in series)], rows)


def tick_step(longest: float) -> float:
    """The step between ticks, in percent, on an axis that must reach this far."""
    return next((step for step in _STEPS if longest <= step * 4), _STEPS[-1])


@dataclass(frozen=True, kw_only=True, repr=False)
class Bars(Chart):
    """One series of bars, or several side by side."""

    y_title: str = "Chance"
    labels: Sequence[str]
    series: Sequence[Series]
    if_empty: str = "It cannot happen."
    """What the chart says when every bar is at zero."""
    unit: Unit = CHANCE
    partial: bool = False
    """Whether a label that it leaves out may still have a chance."""

    def table(self) -> Table:
        return chances_table(self.title, self.x_title, self.labels, self.series, self.unit)

    def beside(self, pinned: object) -> "Bars | None":
        if not isinstance(pinned, Bars):
            return None
        labels = _merged(pinned.labels, self.labels)
        if self.partial:
            labels = [label for label in self.labels if label in pinned.labels]
        series: list[Series] = []
        for now, then in zip(self.series, pinned.series, strict=True):
            names, paint = (PINNED, NOW), colours.PINNED_AND_NOW
            if len(self.series) > 1:
                names = f"{now.name} ({PINNED.lower()})", now.name
                paint = colours.pale(now.colour_of(0)), now.colour_of(0)
            chances = pinned._regrouped(then, labels), self._regrouped(now, labels)
            series += map(Series, names, chances, paint)
        return replace(self, labels=labels, series=series)

    def _regrouped(self, series: Series, labels: Sequence[str]) -> list[Chance]:
        """Its chances under other labels. A last label such as 4+ takes all that have none."""
        chances = dict(zip(self.labels, series.chances, strict=True))
        if _is_tail(labels[-1]):
            chances[labels[-1]] = sum(p for label, p in chances.items() if label not in labels[:-1])
        return [chances.get(label, 0) for label in labels]

    @property
    def _labelled(self) -> bool:
        return len(self.series) == 1 and len(self.labels) <= _MOST_LABELLED_BARS and not self._empty

    @property
    def _empty(self) -> bool:
        return not any(any(series.chances) for series in self.series)

    def _scale(self) -> tuple[float, float]:
        """The step between ticks and the top of the axis."""
        tallest = (
            float(self.unit.factor * max(max(series.chances) for series in self.series)) or 100
        )
        step = tick_step(tallest)
        headroom = 1.14 if self._labelled else 1
        return step, max(step * ceil(tallest / step), tallest * headroom)

    def _key(self) -> list[tuple[str, str]]:
        return [(s.colour_of(0), s.name) for s in self.series] if len(self.series) > 1 else []

    def _ticks(self) -> tuple[list[Tick], list[Tick]]:
        step, top = self._scale()
        levels = (step * n for n in range(round(top // step) + 1))
        return cell_ticks(self.labels), [Tick(y, y / top, f"{y:g}{self.unit.sign}") for y in levels]

    def _plot(self) -> tuple[list[Spec], Spec]:
        cells = range(len(self.labels))
        traces = [
            {
                "type": "bar",
                "name": plain(series.name),
                "x": list(cells),
                "y": [float(self.unit.factor * chance) for chance in series.chances],
                "marker": {"color": [series.colour_of(cell) for cell in cells]},
                "text": [plain(self.unit.words(chance)) for chance in series.chances],
                "textposition": "outside" if self._labelled else "none",
                "constraintext": "none",
                "cliponaxis": False,
                "hovertext": [
                    plain(f"{self.x_title}: {label}")
                    + "<br>"
                    + plain(f"{series.name}: {self.unit.words(p)}")
                    for label, p in zip(self.labels, series.chances, strict=True)
                ],
                "hoverinfo": "text",
            }
            for series in self.series
        ]
        note = {"text": plain(self.if_empty), "xref": "paper", "yref": "paper", "x": 0.5, "y": 0.62}
        return traces, {
            "annotations": [note | {"showarrow": False, "yanchor": "middle"}]
            if self._empty
            else [],
            "bargap": 1 - _FILL,
            "xaxis": {"range": [-0.5, len(cells) - 0.5]},
            "yaxis": {"range": [0, self._scale()[1]], "showgrid": True},
        }

    def _marks(self) -> Iterator[Html]:
        for tick in self._ticks()[1]:
            yield tag("line", x2="100%", y1=along(1 - tick.share), y2=along(1 - tick.share))
        if self._empty:
            yield tag("text", self.if_empty, x="50%", y="40%")
        top, cells = self._scale()[1], len(self.labels)
        width = _FILL / cells / len(self.series)
        for place, series in enumerate(self.series):
            for cell, chance in enumerate(series.chances):
                x = (cell + (1 - _FILL) / 2) / cells + place * width
                height = float(self.unit.factor * chance) / top
                yield tag(
                    "rect",
                    x=along(x),
                    y=along(1 - height),
                    width=along(width),
                    height=along(height),
                    fill=series.colour_of(cell),
                )
                if self._labelled:
                    yield tag(
                        "text",
                        self.unit.words(chance),
                        x=along(x + width / 2),
                        y=along(1 - height),
                        dy=-4,
                    )


def _is_tail(label: str) -> bool:
    return label.endswith("+")


def _merged(one: Sequence[str], other: Sequence[str]) -> list[str]:
    """The labels of both charts, in order, stopping at the first that means "this or more"."""
    merged = list(one)
    for place, label in enumerate(other):
        if label not in merged:
            merged.insert(merged.index(other[place - 1]) + 1 if place else 0, label)
    if tails := [labels for labels in (one, other) if _is_tail(labels[-1])]:
        *counted, tail = min(tails, key=len)
        return [*counted, tail]
    return merged
