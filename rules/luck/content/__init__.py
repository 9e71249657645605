"""The book's table, from the CSV file in this folder.

A build replaces this module with the values of `__all__`, so that no page parses the file.
"""

from dataclasses import replace

from rules.luck.columns import ENTRIES
from rules.luck.entry import MAX_ENTRIES, Entry
from rules.luck.grammar import check_marks
from rules.storage.sheets.book_files import read_book_file
from rules.storage.sheets.sheet import Values

__all__ = ["TABLE"]


def _entry(values: Values) -> Entry:
    # A reader's unknown mark stays as text. In the book's own table it is a slip.
    check_marks("Story", values["story"])
    return replace(ENTRIES.build(values), origin=values["origin"])


_ROWS = read_book_file(__name__, replace(ENTRIES, build=_entry), fewest=MAX_ENTRIES)

TABLE = tuple(entry for entry, _ in _ROWS)
