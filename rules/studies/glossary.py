"""What a term means in one system."""

from typing import NamedTuple

from rules.core.chapter import Chapter
from rules.core.rulings import Origin


class Definition(NamedTuple):
    term: str
    system: Chapter | None
    """None for a term of the book's own."""
    page: str
    section: str
    statements: tuple[tuple[str, Origin | None], ...]
    """Each with its origin, if it states a rule."""


class TermMaker(NamedTuple):
    """Defines the terms of one chapter."""

    system: Chapter

    def __call__(self, term: str, section: str, /, **by_origin: str) -> Definition:
        """The statements read in the order given, and each keyword names an origin."""
        statements = tuple((text, Origin(origin)) for origin, text in by_origin.items())
        return Definition(term, self.system, self.system.page, section, statements)
