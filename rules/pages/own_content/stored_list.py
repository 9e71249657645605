"""One of the reader's lists, as this browser holds it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.storage.sheets.kinds import LISTS
from rules.storage.sheets.own_list import OwnList
from rules.storage.sheets.sheet import SheetFormat
from rules.widgets.saving.shared_setting import SharedSetting


class StoredList(NamedTuple):
    kind: OwnList
    setting: SharedSetting[Any]

    @property
    def sheet(self) -> SheetFormat[Any]:
        return self.kind.sheet

    @property
    def items(self) -> tuple[Any, ...]:
        return self.kind.items(self.setting.value)

    @property
    def alone(self) -> bool:
        return self.kind.is_alone(self.setting.value)

    def with_items(self, items: Sequence[Any], *, alone: bool) -> object:
        return self.kind.with_items(self.setting.value, items, alone=alone)


def stored_lists() -> dict[str, StoredList]:
    """Every kind, by its sheet's id. Those that share a slot share its setting."""
    settings = {each.slot.name: SharedSetting(each.slot) for each in LISTS.values()}
    return {kind: StoredList(each, settings[each.slot.name]) for kind, each in LISTS.items()}
