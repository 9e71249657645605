"""A grid with a word in each cell, so that it can be read without its colours."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.widgets.charts.chart import Chart, Spec, Tick, along, cell_ticks, plain
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_INK = "#111111"
_EDGE = "#ffffff"
_BOX_LINE = 2
_BOX_SIZE = 0.92  # Of a cell, so that a box stands on its colour and not on the page.


class Word(NamedTuple):
    """What a cell says. Six letters fit on a phone; the colour must be pale, for dark ink."""

    text: str
    meaning: str
    colour: str


@dataclass(frozen=True, kw_only=True, repr=False)
class WordMap(Chart):
    """Words as `rows[y][x]`, read from the top like a table."""

    x_labels: Sequence[str]
    y_labels: Sequence[str]
    rows: Sequence[Sequence[Word]]
    boxed: Collection[tuple[int, int]] = ()
    """The x and y of each cell to draw a box in. The table puts its word in brackets."""

    @property
    def height(self) -> int:
        return 270

    def table(self) -> Table:
        return Table(
            self.title,
            [f"{self.y_title} ↓ {self.x_title} →", *self.x_labels],
            [
                [
                    label,
                    *(f"[{w.text}]" if (x, y) in self.boxed else w.text for x, w in enumerate(row)),
                ]
                for y, (label, row) in enumerate(zip(self.y_labels, self.rows, strict=True))
            ],
        )

    @property
    def _cells(self) -> list[tuple[int, int, Word]]:
        """Each word with its place on the axes, which run upwards."""
        return [(x, y, w) for y, row in enumerate(self.rows[::-1]) for x, w in enumerate(row)]

    @property
    def _boxes(self) -> list[tuple[int, int]]:
        return [(x, len(self.rows) - 1 - y) for x, y in self.boxed]

    def _key(self) -> list[tuple[str, str]]:
        words = sorted({word for row in self.rows for word in row})
        return [(word.colour, f"{word.text}: {word.meaning}") for word in words]

    def _ticks(self) -> tuple[list[Tick], list[Tick]]:
        return cell_ticks(self.x_labels), cell_ticks(self.y_labels[::-1])

    def _plot(self) -> tuple[list[Spec], Spec]:
        xs, ys, words = zip(*self._cells, strict=True)
        # Floating bars, since a heat map has a scale of colours and not one for each cell.
        trace = {
            "type": "bar",
            "x": list(xs),
            "y": [1] * len(ys),
            "base": [y - 0.5 for y in ys],
            "marker": {
                "color": [word.colour for word in words],
                "line": {"color": _EDGE, "width": 1},
            },
            "text": [plain(word.text) for word in words],
            "textposition": "inside",
            "insidetextanchor": "middle",
            "textangle": 0,
            "constraintext": "none",
            "textfont": {"color": _INK},
            "hoverinfo": "skip",
        }
        half, line = _BOX_SIZE / 2, {"color": _INK, "width": _BOX_LINE}
        corners = [
            {"x0": x - half, "x1": x + half, "y0": y - half, "y1": y + half} for x, y in self._boxes
        ]
        return [trace], {
            "shapes": [{"type": "rect", "line": line, **each} for each in corners],
            "barmode": "overlay",
            "bargap": 0,
            "xaxis": {"range": [-0.5, len(self.x_labels) - 0.5]},
            "yaxis": {"range": [-0.5, len(self.y_labels) - 0.5]},
        }

    def _marks(self) -> Iterator[Html]:
        width, height = 1 / len(self.x_labels), 1 / len(self.y_labels)

        def square(x: int, y: int, size: float, **paint: str | float) -> Html:
            left, top = (x + (1 - size) / 2) * width, 1 - (y + (1 + size) / 2) * height
            sides = {"width": along(size * width), "height": along(size * height)}
            return tag("rect", x=along(left), y=along(top), **sides, **paint)

        for x, y, word in self._cells:
            yield square(x, y, 1, fill=word.colour, stroke=_EDGE)
            middle = {"x": along((x + 0.5) * width), "y": along(1 - (y + 0.5) * height)}
            yield tag("text", word.text, dy=4, style=f"fill:{_INK}", **middle)
        for x, y in self._boxes:
            yield square(x, y, _BOX_SIZE, fill="none", stroke=_INK, stroke_width=_BOX_LINE)
