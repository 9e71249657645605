"""The dice and their symbols, drawn for this book on a grid of 40. Each die has its own shape."""

from collections.abc import Iterable

from rules.everhammer.situation import Reason
from rules.widgets.markup import Html, join, tag

GRID = 40

_DARK, _LIGHT = "#000000", "#ffffff"

# The outline, the body's colour and the ink.
_DICE = {
    "blue": ("M20 0 40 20 20 40 0 20Z", "#1769a8", _LIGHT),
    "yellow": ("M20 1.5a18.5 18.5 0 1 0 .01 0Z", "#f2c230", _DARK),
    "white": ("M12 3h16q9 0 9 9v16q0 9-9 9H12q-9 0-9-9V12q0-9 9-9Z", _LIGHT, _DARK),
    "black": ("M3 3h34v34H3Z", _DARK, _LIGHT),
    "purple": ("M20 .5 37.5 10v20L20 39.5 2.5 30V10Z", "#75409a", _LIGHT),
}

_HAMMER = "M12.5 13h15v7.5h-5.8V32h-3.4V20.5h-5.8Z"
_SWORDS = (
    "M9 9l3.5 .8L31 29l-2 2L9.8 12.5ZM31 9l-.8 3.5L11 31l-2-2L27.5 9.8Z"
    "M22 29l7-7 1.4 1.4-7 7ZM11 22l7 7-1.4 1.4-7-7Z"
)
_SKULL = (
    "M20 9c-6 0-9.5 4-9.5 9 0 3.5 1.5 5.5 4 7v6h11v-6c2.5-1.5 4-3.5 4-7 0-5-3.5-9-9.5-9Z"
    "M16 16a2.7 2.7 0 1 1-.01 0ZM24 16a2.7 2.7 0 1 1-.01 0ZM20 21.5l1.5 3.5h-3Z"
)
_PIP = "M20 16a4 4 0 1 0 .01 0Z"
_PLUS = "M27.5 22h2.5v3h3v2.5h-3v3h-2.5v-3h-3V25h3Z"
_LEFT, _RIGHT = "translate(.2 7.6) scale(.62)", "translate(15 7.6) scale(.62)"

# Each symbol is some paths, with where to put each.
_SYMBOLS: dict[str, list[tuple[str, str | None]]] = {
    "blank": [],
    "hammer": [(_HAMMER, "translate(0 -1.5)")],
    "hammer+": [(_HAMMER, "translate(-3 -2)"), (_PLUS, "translate(-1 -1)")],
    "eagle": [
        (
            "M7.5 16q6 0 10.5 2.5V14l2-3 4.5 2.5L22 14.5v4Q26.5 16 32.5 16 30 23 22.5 24l2 6-4.5-1.5-4.5 1.5 2-6Q10 23 7.5 16Z",
            None,
        )
    ],
    "comet": [("M11 20 25 8l-3 7.5L32 8l-7.5 10 7.5-3-12 14a6.4 6.4 0 0 1-9-9Z", None)],
    "swords": [(_SWORDS, None)],
    "double swords": [(_SWORDS, _LEFT), (_SWORDS, _RIGHT)],
    "skull": [(_SKULL, None)],
    "double skull": [(_SKULL, _LEFT), (_SKULL, _RIGHT)],
    "chaos star": [
        (
            "M20 6l2 9 8-5-4.5 8 7.5 2-8 2.5 4 8-7-4.5-2 8-2.5-8.5-8 4 5-7.5L7 20l8-2.5-4-8 7 5Z",
            None,
        )
    ],
}


def die_shapes(colour: str, face: str | None = None) -> Html:
    """A die's outline and symbol, to go inside an SVG."""
    outline, body, ink = _DICE[colour]
    marks = (
        tag("path", d=path, transform=move, fill=ink)
        for path, move in (_SYMBOLS[face] if face else [(_PIP, None)])
    )
    return join(tag("path", d=outline, fill=body, stroke="#8a8a8a", stroke_width=1.2), marks)


def glyph(colour: str, face: str | None = None) -> Html:
    """A die, showing a face if one is given. Without one it is decoration beside its name."""
    return tag(
        "svg",
        die_shapes(colour, face),
        viewBox="-1 -1 42 42",
        class_="rb-glyph",
        role="img" if face else None,
        aria_label=face and f"{colour} {face}",
        aria_hidden=None if face else "true",
    )


def symbol_glyph(face: str) -> Html:
    """A symbol on no die, in the colour of the text. It is decoration beside its name."""
    marks = (tag("path", d=path, transform=move) for path, move in _SYMBOLS[face])
    return tag("svg", marks, viewBox="5 5 30 30", fill="currentColor", aria_hidden="true")


def pool_html(title: str, reasons: Iterable[Reason]) -> Html:
    """A pool's dice, each with why it is there."""
    rows = (
        tag(
            "li",
            tag("span", [glyph(colour)] * dice, class_="rb-glyphs"),
            tag("span", tag("b", f"{dice} {colour}"), f". {why}" if why else None),
        )
        for colour, dice, why in reasons
    )
    listing = tag("ul", rows, class_="rb-reasons")
    return tag("figure", tag("figcaption", title), listing, class_="rb-figure")
