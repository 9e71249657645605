"""Everhammer's decks as cards to cut out."""

from math import ceil

from rules.core.rulings import Origin
from rules.everhammer.cards.card import Card
from rules.everhammer.cards.decks import Decks, dealt
from rules.everhammer.cards.numbering import card_number
from rules.everhammer.panels.cards import Lines, face
from rules.widgets.markup import Html, tag
from rules.widgets.notes import origin_mark
from rules.widgets.printing.layout import own

_ACROSS = 3
TO_A_PAGE = 9

# The room for words inside a card of paper.css, in points.
_WIDTH, _HEIGHT = 148, 205
_SIZES = [half / 2 for half in range(25, 7, -1)]


def sheet(deck: str, decks: Decks) -> Html:
    """A whole deck, with the reader's own cards in it."""
    readers = set(getattr(decks, deck))
    # The book's cards match each other. A wordier one of the reader's shrinks alone.
    usual = min(_type_size(*face(card)) for card in dealt(deck, Decks()))
    cards = [
        _card(card, f"{deck.title()} {card_number(deck, place)}", usual, is_own=card in readers)
        for place, card in enumerate(dealt(deck, decks), start=1)
    ]
    rows = (
        tag("div", cards[first : first + _ACROSS], class_="rb-three")
        for first in range(0, len(cards), _ACROSS)
    )
    pack = tag("div", rows, class_="rb-pack", role="group", aria_label="The cards", tabindex=0)
    return tag("div", pack, class_=f"rb-sheet rb-suit-{deck}")


def _card(card: Card, index: str, largest: float, *, is_own: bool) -> Html:
    title, lines = face(card)
    body = (tag("p", tag("b", lead) if lead else None, " ", text) for lead, text in lines)
    origin = own(None, "yours") if is_own else origin_mark(Origin.HOUSE)
    return tag(
        "div",
        tag("p", title),
        tag("div", body),
        tag("small", tag("span", f"Everhammer · {index}"), origin),
        class_="rb-playing-card",
        style=f"font-size:{min(largest, _type_size(title, lines)):g}pt",
    )


def _type_size(title: str, lines: Lines) -> float:
    """The largest that is sure to fit, since a card cannot grow."""

    def height(text: str, size: float) -> float:
        return size * (1.25 * ceil(_ems(text) * size / _WIDTH) + 0.5)

    def fits(size: float) -> bool:
        body = sum(height(f"{lead} {text}", size) for lead, text in lines)
        return height(title, 1.4 * size) + body <= _HEIGHT

    return next(filter(fits, _SIZES), _SIZES[-1])


def _ems(text: str) -> float:
    """A generous width for some text, allowing for broad fonts and ragged lines."""
    narrow = sum(
        letter.isascii() and not letter.isupper() and letter not in "mw@%" for letter in text
    )
    return 0.62 * narrow + 1.3 * (len(text) - narrow)
