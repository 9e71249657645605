"""What this system offers the rest of the book."""

from rules.brawl.rulings import Rulings
from rules.core.chapter import Chapter

CHAPTER = Chapter(
    id="brawl",
    name="Brawl",
    title="The Tavern Brawl",
    rulings=Rulings,
    parts=("saves", "glossary", "claims", "comparison", "paper"),
)
