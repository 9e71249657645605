"""The book's decks and ready characters, from the CSV files in this folder.

A build replaces this module with the values of `__all__`, so that no page parses the files.
"""

from typing import Any

from rules.everhammer.cards.card import FEWEST
from rules.everhammer.cards.columns import FORMATS
from rules.everhammer.columns import CHARACTERS
from rules.storage.sheets.book_files import read_book_file

__all__ = ["CARDS", "READY_CHARACTERS", "RENAMED"]

_ROWS = {
    deck: read_book_file(__name__, sheet, fewest=FEWEST[deck]) for deck, sheet in FORMATS.items()
}

READY_CHARACTERS = tuple(each for each, _ in read_book_file(__name__, CHARACTERS, fewest=1))
CARDS: dict[str, tuple[Any, ...]] = {
    deck: tuple(card for card, _ in rows) for deck, rows in _ROWS.items()
}
RENAMED: dict[tuple[str, str], str] = {
    (deck, card.name.casefold()): row["id"]
    for deck, rows in _ROWS.items()
    for card, row in rows
    if "id" in row and row["id"] != card.name
}
"""The id of each card whose name is no longer its id, by its deck and its name in lower case."""
