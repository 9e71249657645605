"""A grid of coloured cells, with one of them ringed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.core.words import Chance, percent
from rules.widgets.charts import colours
from rules.widgets.charts.chart import PINNED, Chart, Spec, Tick, along, cell_ticks, plain
from rules.widgets.charts.download import Rounded
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table


@dataclass(frozen=True, kw_only=True, repr=False)
class HeatMap(Chart):
    """Values from 0 to 1, as `columns[x][y]`. They are chances unless `words` says otherwise."""

    wide: bool = True
    x_labels: Sequence[str]
    y_labels: Sequence[str]
    columns: Sequence[Sequence[Chance]]
    ringed: tuple[int, int]
    pinned: tuple[int, int] | None = None
    """A second cell to ring."""
    scale: Sequence[str] = colours.BAD_TO_GOOD
    words: Callable[[Chance], str] = percent

    @property
    def height(self) -> int:
        return 340

    def table(self) -> Table:
        def cell(value: Chance) -> str:
            return Rounded(percent(value), value) if self.words is percent else self.words(value)

        rows = [[y, *map(cell, row)] for y, row in zip(self.y_labels, self._rows, strict=True)]
        headings = [f"{self.y_title} ↓ {self.x_title} →", *self.x_labels]
        return Table(self.title, headings, rows[::-1])

    def beside(self, pinned: object) -> "HeatMap | None":
        if isinstance(pinned, HeatMap) and replace(pinned, ringed=self.ringed) == self:
            return replace(self, pinned=None if pinned == self else pinned.ringed)
        return None

    @property
    def _rings(self) -> list[tuple[tuple[int, int], str, int]]:
        """Each is a strong line on a white one, to show against any cell."""
        inks = [(self.pinned, colours.PURPLE)] if self.pinned else []
        return [
            (cell, colour, width)
            for cell, ink in (*inks, (self.ringed, "#111111"))
            for colour, width in (("#ffffff", 6), (ink, 3))
        ]

    @property
    def _rows(self) -> list[tuple[Chance, ...]]:
        return list(zip(*self.columns, strict=True))

    @property
    def _stops(self) -> list[tuple[float, str]]:
        return [(n / (len(self.scale) - 1), colour) for n, colour in enumerate(self.scale)]

    def _key(self) -> list[tuple[str, str]]:
        key = [(colour, self.words(value).replace(".0%", "%")) for value, colour in self._stops]
        return [*key, (colours.PURPLE, f"{PINNED} box")] if self.pinned else key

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
        boxes = [
            {"x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
            | {"type": "rect", "line": {"color": colour, "width": width}}
            for (x, y), colour, width in self._rings
        ]
        return [trace], {
            "shapes": boxes,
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
        for ringed, colour, thickness in self._rings:
            yield cell(*ringed, fill="none", stroke=colour, stroke_width=thickness)
