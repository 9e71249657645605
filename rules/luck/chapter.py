"""What this system offers the rest of the book."""

from rules.core.chapter import Chapter, Colour
from rules.luck.rulings import Rulings

CHAPTER = Chapter(
    id="luck",
    name="Luck",
    title="The Luck in the Head",
    rulings=Rulings,
    parts=("saves", "sheets", "glossary", "claims", "paper", "addon"),
    colour=Colour(light="#6d3a98", dark="#cfaef2"),
)
