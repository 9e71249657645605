"""A table that reads well as HTML and as plain text."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.widgets.markup import Html, tag


@dataclass(frozen=True, repr=False)
class Table:
    """Rows of text. The first cell of each row is its heading."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    current: int | None = field(default=None, kw_only=True)
    """The place of a row to highlight."""

    def html(self, *, titled: bool = True) -> Html:
        head = tag("tr", (tag("th", heading, scope="col") for heading in self.headings))
        body = (
            tag(
                "tr",
                tag("th", first, scope="row"),
                (tag("td", cell) for cell in rest),
                aria_current="true" if place == self.current else None,
            )
            for place, (first, *rest) in enumerate(self.rows)
        )
        table = tag("table", tag("thead", head), tag("tbody", body))
        # A wide table scrolls by itself, and the keyboard must be able to scroll it too.
        scroller = tag(
            "div", table, class_="rb-table", role="group", aria_label=self.title, tabindex=0
        )
        return tag(
            "figure",
            tag("figcaption", self.title) if titled else None,
            scroller,
            class_="rb-figure",
        )

    def _repr_html_(self) -> str:
        return str(self.html())

    def __repr__(self) -> str:
        lines = [self.headings, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = ("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
        return "\n".join([self.title, *padded])
