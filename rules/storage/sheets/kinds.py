"""Every kind of content that a reader can bring. It loads each system that has one."""

from typing import Any

from rules import catalogue
from rules.storage.sheets.own_list import OwnList
from rules.storage.sheets.sheet import SheetFormat

LISTS: dict[str, OwnList] = {
    each.sheet.id: each for sheets in catalogue.parts("sheets") for each in sheets.LISTS
}
SHEETS: dict[str, SheetFormat[Any]] = {kind: each.sheet for kind, each in LISTS.items()}
