"""Sheets from Python."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rules.core import errors
from rules.storage.sheets.decoding import file_bytes
from rules.storage.sheets.kinds import SHEETS
from rules.storage.sheets.reading import read
from rules.storage.sheets.sheet import SheetFormat


def read_sheet(
    kind: str, source: Path | bytes | str, *, ignore_unknown: bool = False
) -> tuple[Any, ...]:
    """Read enemies, characters, cards or luck entries from CSV. Any fault refuses the whole file.

    Args:
        kind: Which sheet it is, such as "dever-enemies". A wrong name lists the right ones.
        source: The file's `Path`, its bytes or its text.
        ignore_unknown: Whether to skip columns that the sheet does not have, and not refuse them.
    """
    sheet = _sheet(kind)
    data = file_bytes(source) if isinstance(source, Path) else source
    if not isinstance(data, bytes | str):
        raise errors.refusal("The sheet", "a Path, bytes or text", data)
    errors.one_of("ignore_unknown", ignore_unknown, (True, False))
    return read(sheet, data, ignore_unknown=ignore_unknown).items


def write_sheet(kind: str, items: Sequence[object]) -> str:
    """The text of a CSV file that `read_sheet` reads back.

    Args:
        kind: Which sheet it is, as for `read_sheet`.
        items: What to write, a row for each.
    """
    sheet = _sheet(kind)
    return sheet.write(errors.instances("The items", items, type(sheet.examples[0])))


def sheet_template(kind: str) -> str:
    """The text of a CSV file with every column, and some examples.

    Args:
        kind: Which sheet it is, as for `read_sheet`.
    """
    return _sheet(kind).template


def _sheet(kind: str) -> SheetFormat[Any]:
    return SHEETS[errors.word("The kind of sheet", kind, list(SHEETS))]
