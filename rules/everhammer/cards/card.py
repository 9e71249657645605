"""What the five kinds of card have in common, and how many a deck may hold."""

from rules.everhammer.cards.fortune import Fortune
from rules.everhammer.cards.injury import Injury
from rules.everhammer.cards.locations import Location
from rules.everhammer.character import STORY_IMAGES

Card = Fortune | Injury | Location | str

MAX_CARDS = 5000
FEWEST = {"fortune": 3, "wounds": 1, "disorders": 1, "locations": 1, "images": STORY_IMAGES}
"""The most that is dealt from each deck at once. A character takes three fortune cards."""


def name_of(card: Card) -> str:
    """What tells a card from the rest of its deck. An image has only its words."""
    return card if isinstance(card, str) else card.name
