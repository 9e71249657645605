"""Drawings that explain a rule. They are SVG, and take their colours from the page."""

from collections.abc import Iterator, Sequence

from rules.widgets.markup import Content, Html, join, tag
from rules.widgets.notes import Passage

WIDTH = 340
"""On a phone, one unit of a drawing is about one pixel."""

INK = "currentColor"
ACCENT = "var(--rb-accent, #b4532a)"

_LINE_HEIGHT = 18
_PADDING = 9
_ARROW_LENGTH = 18
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""For each face, its cells in a grid of three by three."""


def drawing(caption: str, description: str, height: float, *shapes: Content) -> Passage:
    """A figure that is `WIDTH` wide. `description` says all that it shows, for a screen reader."""
    svg = tag(
        "svg",
        shapes,
        viewBox=f"0 0 {WIDTH} {height:g}",
        role="img",
        aria_label=description,
        style="width:100%;max-width:26rem;font-family:var(--rb-font, sans-serif)",
    )
    figure = tag("figure", tag("figcaption", caption), svg, class_="rb-figure rb-drawing")
    return Passage(figure, f"{caption}\n{description}")


def label(
    x: float, y: float, text: str, *, anchor: str = "middle", size: int = 14, bold: bool = False
) -> Html:
    """One line of text, which stands on `y`."""
    weight = 700 if bold else None
    return tag(
        "text", text, x=x, y=y, fill=INK, text_anchor=anchor, font_size=size, font_weight=weight
    )


def box(x: float, y: float, width: float, height: float, *, shade: float = 0.1) -> Html:
    paint = f"fill:{ACCENT};fill-opacity:{shade};stroke:{ACCENT}"
    return tag("rect", x=x, y=y, width=width, height=height, rx=6, style=paint)


def arrow(x1: float, y1: float, x2: float, y2: float) -> Html:
    """It points at the second place."""
    length = abs(complex(x2 - x1, y2 - y1))
    dx, dy = 5 * (x2 - x1) / length, 5 * (y2 - y1) / length
    head = f"M{x2 - dx - dy:g} {y2 - dy + dx:g}L{x2:g} {y2:g}L{x2 - dx + dy:g} {y2 - dy - dx:g}"
    path = f"M{x1:g} {y1:g}L{x2:g} {y2:g}{head}"
    return tag("path", d=path, fill="none", stroke=INK, stroke_width=1.5, stroke_linecap="round")


def d6(x: float, y: float, face: int, size: float = 36) -> Html:
    """A six-sided die, from its top left corner."""
    cells = (divmod(int(cell), 3) for cell in _PIPS[face])
    pips = (
        tag(
            "circle",
            cx=x + size * (1 + col) / 4,
            cy=y + size * (1 + row) / 4,
            r=size / 11,
            fill=INK,
        )
        for row, col in cells
    )
    return join(box(x, y, size, size), pips)


def flow(caption: str, *steps: Sequence[str], again: bool = False) -> Passage:
    """Boxes joined by arrows. A step is its heading, and then its lines of up to 40 letters.

    With `again`, an arrow leads from the last step back to the first.
    """
    heights = [2 * _PADDING + _LINE_HEIGHT * len(step) for step in steps]
    tops = [1 + sum(heights[:place]) + _ARROW_LENGTH * place for place in range(len(steps))]
    width = WIDTH - (26 if again else 2)

    def shapes() -> Iterator[Html]:
        for top, height, step in zip(tops, heights, steps, strict=True):
            yield box(1, top, width, height)
            for row, line in enumerate(step):
                yield label(
                    1 + width / 2, top + _PADDING + 14 + _LINE_HEIGHT * row, line, bold=not row
                )
            if top != tops[-1]:
                yield arrow(
                    width / 2, top + height + 2, width / 2, top + height + _ARROW_LENGTH - 2
                )
        if again:
            first, last, side = tops[0] + heights[0] / 2, tops[-1] + heights[-1] / 2, WIDTH - 3
            path = f"M{width + 4} {last:g}H{side}V{first:g}"
            yield tag("path", d=path, fill="none", stroke=INK, stroke_width=1.5)
            yield arrow(side, first, width + 4, first)

    words = " ".join(f"{heading}: {' '.join(lines)}" for heading, *lines in steps)
    return drawing(caption, words, tops[-1] + heights[-1] + 1, *shapes())
