"""A campaign's journal: a page for each fight, with whatever came before and after it.

A page holds words and not moves, so it is never played again, and reads the same in any release.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.core.errors import RulesError
from rules.storage.codec import decode, encode
from rules.storage.document import check_size, written
from rules.storage.limits import MAX_JOURNAL_LETTERS, MAX_JOURNAL_PAGES
from rules.storage.packing import pack, unpack

Paragraph = tuple[str, tuple[str, ...]]
"""A heading, which may be empty, and the lines under it."""


@dataclass(frozen=True)
class JournalEntry:
    kind: Literal["fight", "rest", "luck", "change", "note"]
    summary: str
    details: tuple[Paragraph, ...] = ()


@dataclass(frozen=True)
class JournalPage:
    date: str
    """Such as 2026-03-14. It is empty for a fight from format 1, which kept none."""
    entries: tuple[JournalEntry, ...]

    def packed(self) -> str:
        json = written(encode(self)).encode(errors="replace")
        check_size(len(json))
        return pack(json)


def read_page(packed: str) -> JournalPage:
    try:
        page: JournalPage = decode(JournalPage, unpack(packed))
    except RulesError as fault:
        raise RulesError(f"A page of the journal cannot be read. {fault}") from None
    return page


def fullness(pages: Sequence[str]) -> float:
    """How much of a journal's room these pages take. Past 1, they do not fit."""
    return max(len(pages) / MAX_JOURNAL_PAGES, sum(map(len, pages)) / MAX_JOURNAL_LETTERS)


def check_journal(pages: Sequence[str]) -> None:
    if fullness(pages) > 1:
        raise RulesError(
            f"The journal is full: it holds {MAX_JOURNAL_PAGES:,} fights, or fewer if they are "
            "long. Export it, then empty it and play on."
        )
