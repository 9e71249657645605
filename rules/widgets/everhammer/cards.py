"""The decks, laid out to be read."""

from collections.abc import Sequence

from rules.core.errors import one_of
from rules.everhammer.cards.disorders import DISORDERS
from rules.everhammer.cards.fortune import FORTUNE
from rules.everhammer.cards.images import IMAGES
from rules.everhammer.cards.locations import LOCATIONS, Location
from rules.everhammer.cards.wounds import WOUNDS
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage

Lines = Sequence[tuple[str, str]]
"""A card's lines, each a bold lead, which may be empty, and its text."""


def card_html(title: str, lines: Lines) -> Html:
    body = (tag("p", tag("b", f"{lead} ") if lead else None, text) for lead, text in lines)
    return tag("div", tag("p", title), body, class_="rb-card")


def spread(cards: Sequence[tuple[str, Lines]]) -> Passage:
    """Cards side by side. As plain text it is their titles."""
    html = tag("div", (card_html(*card) for card in cards), class_="rb-cards")
    return Passage(html, f"{len(cards)} cards: " + ", ".join(title for title, _ in cards))


def location_lines(place: Location) -> Lines:
    return [
        ("", place.flavour),
        ("Eagles:", str(place.eagles or "As usual.")),
        ("Skulls:", str(place.skulls or "As usual.")),
    ]


def deck(name: str) -> Passage:
    """One whole deck: fortune, wounds, disorders, locations or images."""
    decks: dict[str, list[tuple[str, Lines]]] = {
        "fortune": [
            (
                card.name,
                [
                    (f"Better: {card.better.trait}.", card.better.omen),
                    (f"Worse: {card.worse.trait}.", card.worse.omen),
                ],
            )
            for card in FORTUNE
        ],
        "wounds": [(card.name, [("", card.flavour), (card.rule, "")]) for card in WOUNDS],
        "disorders": [(card.name, [("", card.flavour), (card.rule, "")]) for card in DISORDERS],
        "locations": [(place.name, location_lines(place)) for place in LOCATIONS],
        "images": [("", [("", image)]) for image in IMAGES],
    }
    cards = enumerate(decks[one_of("The deck", name, list(decks))], start=1)
    return spread([(f"{number}. {title}".strip(". "), lines) for number, (title, lines) in cards])
