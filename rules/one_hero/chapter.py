"""What this system offers the rest of the book."""

from rules.core.chapter import Chapter
from rules.one_hero.rulings import Rulings

CHAPTER = Chapter(
    id="one_hero",
    name="One Hero",
    title="One Hero Engine combat",
    rulings=Rulings,
    parts=("saves", "sheets", "glossary", "claims", "comparison", "luck_adapter", "paper"),
)
