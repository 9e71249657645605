"""What a reader keeps: saves, links, and content of their own."""

from typing import TYPE_CHECKING

from rules.core.lazy import on_first_use

__all__ = ["read_sheet", "sheet_template", "write_sheet"]

if TYPE_CHECKING:
    from rules.storage.sheets.api import read_sheet, sheet_template, write_sheet
else:
    __getattr__, __dir__ = on_first_use(__name__, dict.fromkeys(__all__, "sheets.api"))
