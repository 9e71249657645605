"""A grid of coloured cells, with one of them ringed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.core.words import Chance, percent
from rules.widgets.charts import colours
from rules.widgets.charts.chart import Chart, Spec, Tick, along, cell_ticks, plain
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_RING = (("#ffffff", 5), ("#111111", 2))  # Dark on light, to show against any cell.


@dataclass(frozen=True, kw_only=True, repr=False)
class HeatMap(Chart):
    """Values from 0 to 1, as `columns[x][y]`. They are chances unless `words` says otherwise."""

    height: ClassVar[int] = 340

    wide: bool = True
    x_labels: Sequence[str]
    y_labels: Sequence[str]
    columns: Sequence[Sequence[Chance]]
    ringed: tuple[int, int]
    scale: Sequence[str] = colours.BAD_TO_GOOD
    words: Callable[[Chance], str] = percent

    def table(self) -> Table:
        rows = [
            [y, *map(self.words, row)] for y, row in zip(self.y_labels, self._rows, strict=True)
        ]
        headings = [f"{self.y_title} ↓ {self.x_title} →", *self.x_labels]
        return Table(self.title, headings, rows[::-1])

    @property
    def _rows(self) -> list[tuple[Chance, ...]]:
        return list(zip(*self.columns, strict=True))

    @property
    def _stops(self) -> list[tuple[float, str]]:
        return [(n / (len(self.scale) - 1), colour) for n, colour in enumerate(self.scale)]

    def _key(self) -> list[tuple[str, str]]:
        return [(colour, self.words(value).replace(".0%", "%")) for value, colour in self._stops]

    def _ticks(self) -> tuple[list[Tick], list[Tick]]:
        return cell_ticks(self.x_labels), cell_ticks(self.y_labels)

    def _plot(self) -> tuple[list[Spec], Spec]:
        across = [plain(f"{self.x_title}: {label}") for label in self.x_labels]
        up = [plain(f"{self.y_title}: {label}") for label in self.y_labels]
        trace = {
            "type": "heatmap",
            "z": [list(map(float, row)) for row in self._rows],
            "zmin": 0,
            "zmax": 1,
            "colorscale": [list(stop) for stop in self._stops],
            "showscale": False,
            "xgap": 1,
            "ygap": 1,
            "hovertext": [
                [f"{x}<br>{y}<br>{plain(self.words(v))}" for x, v in zip(across, row, strict=True)]
                for y, row in zip(up, self._rows, strict=True)
            ],
            "hoverinfo": "text",
        }
        x, y = self.ringed
        box = {"type": "rect", "x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
        return [trace], {
            "shapes": [box | {"line": {"color": c, "width": width}} for c, width in _RING],
            "xaxis": {"range": [-0.5, len(across) - 0.5]},
            "yaxis": {"range": [-0.5, len(up) - 0.5]},
        }

    def _marks(self) -> Iterator[Html]:
        width, height = 1 / len(self.x_labels), 1 / len(self.y_labels)

        def cell(x: int, y: int, **paint: str | float) -> Html:
            corner = {"x": along(x * width), "y": along(1 - (y + 1) * height)}
            return tag("rect", width=along(width), height=along(height), **corner, **paint)

        for x, column in enumerate(self.columns):
            for y, value in enumerate(column):
                yield cell(x, y, fill=colours.blend(self.scale, float(value)), class_="rb-cell")
        for colour, thickness in _RING:
            yield cell(*self.ringed, fill="none", stroke=colour, stroke_width=thickness)
