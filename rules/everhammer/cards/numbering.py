"""The numbers on the cards, by which a player can draw one with dice."""

from itertools import product

D66 = tuple(f"{tens}{units}" for tens, units in product(range(1, 7), repeat=2))
"""Two d6, read as tens and units."""


def card_number(deck: str, place: int) -> str:
    """For a place counted from 1. Locations go by a d12, and the other decks by d66.

    A card of the reader's own that lies beyond 66 has no number.
    """
    if deck == "locations":
        return str(place)
    return D66[place - 1] if place <= len(D66) else ""
