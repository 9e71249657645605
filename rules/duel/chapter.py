"""What this system offers the rest of the book."""

from rules.core.chapter import Chapter, Colour
from rules.duel.rulings import Rulings

CHAPTER = Chapter(
    id="duel",
    name="Duel",
    title="The Advantage Duel",
    rulings=Rulings,
    parts=("saves", "glossary", "claims", "comparison", "luck_adapter", "paper"),
    colour=Colour(light="#a11d48", dark="#f59db6"),
)
