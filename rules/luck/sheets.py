"""The entries that a reader can bring."""

from collections.abc import Sequence

from rules.luck import saves
from rules.luck.columns import ENTRIES
from rules.luck.entry import Entry
from rules.luck.own import FEWEST_ALONE, OwnEntries
from rules.storage.sheets.own_list import OwnList


class _Entries(OwnList):
    def items(self, stored: OwnEntries) -> tuple[Entry, ...]:
        return stored.entries

    def is_alone(self, stored: OwnEntries, /) -> bool:
        return stored.alone

    def with_items(self, _stored: object, items: Sequence[Entry], /, *, alone: bool) -> object:
        return OwnEntries(tuple(items), alone)


_USES = {
    "the test of luck": ("luck", "test-your-luck"),
    "its odds": ("luck", "explore-the-odds"),
    "the table": ("luck", "the-table-of-luck"),
}
LISTS = (_Entries(ENTRIES, saves.ENTRIES, _USES, FEWEST_ALONE),)
