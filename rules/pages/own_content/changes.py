"""Changing the reader's lists, saying what changed, and taking it back."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.core.errors import RulesError
from rules.core.words import listed
from rules.storage.sheets.merging import merged
from rules.storage.sheets.own_list import OwnList
from rules.storage.sheets.sheet import SheetFormat
from rules.widgets.undo import MOST_UNDONE

_MOST_NAMED = 5


class Change(NamedTuple):
    shelf: OwnList
    before: object
    after: object
    words: str
    clashing: Sequence[Any] = ()
    """If it replaced anything, all that it brought in."""


class Changes:
    """Each method that changes a list returns a sentence or two about it."""

    def __init__(self) -> None:
        self._made: deque[Change] = deque(maxlen=MOST_UNDONE)

    @property
    def last(self) -> Change | None:
        """What can be undone. A list that another tab has changed since is left alone."""
        last = self._made[-1] if self._made else None
        return last if last and last.shelf.house.value == last.after else None

    def undo(self) -> str:
        if not (last := self.last):
            raise RulesError("There is nothing to undo.")
        self._made.pop()
        last.shelf.house.set(last.before)
        return f"Undone: {last.words[0].lower()}{last.words[1:]}"

    def add(self, shelf: OwnList, new: Sequence[Any], *, replace: bool = True) -> str:
        sheet = shelf.sheet
        items, added, clashed, same = merged(sheet, shelf.items, new, replace=replace)

        def some(amount: int) -> str:
            return sheet.name(new[0]) if len(new) == 1 else sheet.counted(amount)

        taken = sheet.columns[0].heading.lower()
        mine = {sheet.key(item): item for item in shelf.items}
        lost = [mine[key] for item in new if mine.get(key := sheet.key(item), item) != item]
        hidden = [item for item in new if sheet.key(item) not in mine and shelf.in_the_book(item)]
        renamed = f"Added {some(clashed)} under another {taken}, so as not to replace yours."
        parts = (
            added and f"Added {some(added)}.",
            clashed
            and (f"Replaced your {_named(sheet, lost, summed_up=True)}." if replace else renamed),
            same and f"You already had {some(same)}.",
            hidden and f"Yours will be used in place of the book's {_named(sheet, hidden)}.",
        )
        words = self._put(shelf, items, " ".join(part for part in parts if isinstance(part, str)))
        if replace and clashed:
            self._made[-1] = self._made[-1]._replace(clashing=new)
        return words

    def keep_both(self) -> str:
        """Make the last change again, without replacing anything."""
        if not (last := self.last) or not last.clashing:
            return ""
        self.undo()
        return self.add(last.shelf, last.clashing, replace=False)

    def change(self, shelf: OwnList, old: object, new: object) -> str:
        sheet, key = shelf.sheet, shelf.sheet.key
        keys = set(map(key, shelf.items))
        if key(new) != key(old) and key(new) in keys:
            raise RulesError(f"Another {sheet.noun} has that {sheet.columns[0].heading.lower()}.")
        if key(old) not in keys:  # It was removed while the form was open.
            return self.add(shelf, [new])
        items = [
            sheet.succeeding(item, new) if key(item) == key(old) else item for item in shelf.items
        ]
        return self._put(shelf, items, f"Changed {sheet.name(new)}.")

    def remove(self, shelf: OwnList, unwanted: Sequence[Any]) -> str:
        sheet = shelf.sheet
        keys = set(map(sheet.key, unwanted))
        what = sheet.name(unwanted[0]) if len(keys) == 1 else sheet.counted(len(keys))
        left = [item for item in shelf.items if sheet.key(item) not in keys]
        return self._put(shelf, left, f"Removed {what}.")

    def stand_alone(self, shelf: OwnList, *, alone: bool) -> str:
        words = f"{'Left out' if alone else 'Put back'} the book's {shelf.sheet.nouns}."
        return self._make(shelf, shelf.holding(shelf.items, alone=alone), words)

    def _put(self, shelf: OwnList, items: Sequence[Any], words: str) -> str:
        alone = shelf.alone and len(items) >= (shelf.fewest_alone or 0)
        if shelf.alone and not alone:
            words += " Too few are left to stand alone, so the book's are back."
        return self._make(shelf, shelf.holding(items, alone=alone), words)

    def _make(self, shelf: OwnList, after: object, words: str) -> str:
        if (before := shelf.house.value) != after:
            shelf.house.set(after)
            self._made.append(Change(shelf, before, after, words))
        return words


def _named(sheet: SheetFormat[Any], items: Sequence[Any], *, summed_up: bool = False) -> str:
    names = [sheet.name(item) for item in items[:_MOST_NAMED]]
    if summed_up and len(items) == 1 and (summary := sheet.summary(items[0])):
        return f"{names[0]} ({summary})"
    more = len(items) - _MOST_NAMED
    return listed([*names, f"{more:,} more"] if more > 0 else names)
