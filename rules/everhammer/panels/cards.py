"""The decks, laid out to be read."""

import re
from collections.abc import Sequence

from rules.core.errors import one_of
from rules.everhammer.cards.card import Card
from rules.everhammer.cards.decks import DECKS, Decks, dealt, id_of
from rules.everhammer.cards.fortune import Fortune
from rules.everhammer.cards.injury import Injury
from rules.everhammer.cards.locations import Location
from rules.everhammer.cards.numbering import card_number
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage

Lines = Sequence[tuple[str, str]]
"""A card's lines, each a bold lead, which may be empty, and its text."""


def card_html(title: str, lines: Lines, anchor: str | None = None) -> Html:
    body = (tag("p", tag("b", f"{lead} ") if lead else None, text) for lead, text in lines)
    return tag("div", tag("p", title), body, class_="rb-card", id=anchor)


def spread(cards: Sequence[tuple[str, Lines]], ids: Sequence[str] = ()) -> Passage:
    """Cards side by side, each linked to by its id, or else its title. As text, their titles."""
    anchors = map(_anchor, ids or [f"card {title}" for title, _ in cards])
    drawn = (card_html(*card, anchor) for card, anchor in zip(cards, anchors, strict=True))
    html = tag("div", drawn, class_="rb-cards")
    return Passage(html, f"{len(cards)} cards: " + ", ".join(title for title, _ in cards))


def _anchor(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower()))


def face(card: Card) -> tuple[str, Lines]:
    """A card's title and its lines. An image has no title."""
    match card:
        case Fortune(name, better, worse):
            meanings = {"Better": better, "Worse": worse}
            return name, [(f"{way}: {each.trait}.", each.omen) for way, each in meanings.items()]
        case Injury():
            return card.name, [("", card.flavour), (card.rule, "")]
        case Location():
            return card.name, [
                ("", card.flavour),
                ("Eagles:", str(card.eagles or "As usual.")),
                ("Skulls:", str(card.skulls or "As usual.")),
            ]
    return "", [("", card)]


def deck(name: str) -> Passage:
    """One whole deck of cards.

    Args:
        name: "fortune", "wounds", "disorders", "locations" or "images".
    """
    cards, ids = [], []
    for place, card in enumerate(dealt(one_of("The deck", name, DECKS), Decks()), start=1):
        title, lines = face(card)
        cards.append((f"{card_number(name, place)}. {title}".strip(". "), lines))
        ids.append(f"{name} {place} {id_of(name, card) if title else ''}")
    return spread(cards, ids)
