"""The parts of a game that every system draws alike: the log, and a fighter's health."""

from collections.abc import Sequence
from itertools import groupby

from rules.core.game import Entry
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage


def log_html(log: Sequence[Entry], *, newest_first: bool) -> Html:
    """The log, one item a round."""
    items = [tag("li", tag("b", title), " ", text) for title, text in _rounds(log)]
    return tag("ol", reversed(items) if newest_first else items, class_="rb-log")


def transcript(opening: str, log: Sequence[Entry]) -> Passage:
    """A finished example, for the text of a chapter."""
    html = tag("div", tag("p", opening), log_html(log, newest_first=False), class_="rb-example")
    return Passage(html, "\n".join([opening, *(" ".join(each) for each in _rounds(log))]))


def fighter_card(name: str, scores: str, health: str, left: int, full: int, colour: str) -> Html:
    """A name, its scores, and a bar for what is left of its health."""
    bar = tag("i", style=f"width:{left / full:.1%};background:{colour}")
    return tag(
        "div",
        tag("b", name),
        tag("span", scores),
        tag("span", bar, class_="rb-health"),
        tag("span", f"{health} ", tag("b", left), f" of {full}"),
        class_="rb-fighter",
    )


def _rounds(log: Sequence[Entry]) -> list[tuple[str, str]]:
    return [
        (f"Round {number}." if number else "At the start.", " ".join(e.text for e in entries))
        for number, entries in groupby(log, key=lambda entry: entry.round)
    ]
