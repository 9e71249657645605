"""The reader's own entries, and the table that they make."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from rules.core import errors
from rules.core.rulings import Origin
from rules.luck.entry import MAX_STORY, Entry
from rules.luck.grammar import ANY_FOE, Voice, check_marks
from rules.luck.table import TABLE

FEWEST_ALONE = 2

# A story keeps braces that are only braces as these, which `grammar` does not take for marks.
_KEPT = "\N{SMALL LEFT CURLY BRACKET}\N{SMALL RIGHT CURLY BRACKET}"
_KEEP, _RESTORE = str.maketrans("{}", _KEPT), str.maketrans(_KEPT, "{}")


def as_story(written: str) -> str:
    """A story in which the marks of `grammar` are marks, and any other brace is a brace."""
    return re.sub(r"\{[^{}]*\}|[{}]", lambda found: _mark_or_text(found[0]), written)


def as_written(story: str) -> str:
    """The reverse of `as_story`."""
    return story.translate(_RESTORE)


def _mark_or_text(braced: str) -> str:
    try:
        check_marks("The story", braced)
    except errors.RulesError:
        return braced.translate(_KEEP)
    return braced


class Reader(StrEnum):
    """Shown where an `Origin` would be. No rule of the book has it, so it is not in the key."""

    YOURS = "yours"

    @property
    def meaning(self) -> str:
        return "Your own entry, which is neither the post's nor this book's."


class _OwnVoice(Voice):
    __slots__ = ()

    def say(self, marked: str) -> str:
        return as_written(super().say(marked))


class OwnEntry(Entry):
    """A reader's entry as it stands in a table: marked as theirs, whatever it claims."""

    def __post_init__(self) -> None:
        errors.settle(self, origin=Origin.HOUSE)
        super().__post_init__()
        errors.settle(self, origin=Reader.YOURS)

    @classmethod
    def of(cls, entry: Entry, number: int) -> "OwnEntry":
        # The rule is printed straight after the story.
        story = entry.story + "." * (entry.story[-1].isalnum() and len(entry.story) < MAX_STORY)
        return cls(number, entry.title, story, entry.effect, entry.needs, entry.theme)

    def voice(self, *, lucky: bool, foe: str = ANY_FOE) -> Voice:
        return _OwnVoice(*super().voice(lucky=lucky, foe=foe))


@dataclass(frozen=True)
class OwnEntries:
    """The reader's own entries, which make a `table` to roll on.

    Args:
        entries: Each takes the place of the book's entry with its number.
        alone: Whether the table has none of the book's entries in it.
    """

    entries: tuple[Entry, ...] = ()
    alone: bool = False

    def __post_init__(self) -> None:
        by_number: dict[int, Entry] = {}
        for entry in errors.instances("Your entries", self.entries, Entry):
            if entry.number in by_number:
                raise errors.RulesError(f"Two of your entries have the number {entry.number}.")
            by_number[entry.number] = entry
        errors.settle(self, entries=tuple(by_number[number] for number in sorted(by_number)))
        if errors.one_of("alone", self.alone, (True, False)) and len(by_number) < FEWEST_ALONE:
            raise errors.RulesError(
                f"To stand alone, the table needs at least {FEWEST_ALONE} entries of your own, "
                f"not {len(by_number)}."
            )

    @cached_property
    def table(self) -> tuple[Entry, ...]:
        """Each entry in place of the book's with its number or, alone, numbered afresh from 1."""
        if self.alone:
            return tuple(OwnEntry.of(entry, n) for n, entry in enumerate(self.entries, start=1))
        own = {entry.number: OwnEntry.of(entry, entry.number) for entry in self.entries}
        return tuple(own.get(entry.number, entry) for entry in TABLE) if own else TABLE
