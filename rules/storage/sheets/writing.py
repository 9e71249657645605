"""CSV files in which a spreadsheet takes text for text, and never for a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes that are there already get one more, so that reading back can always take one off.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def csv_text(rows: Iterable[Iterable[str]]) -> str:
    """The byte-order mark tells Excel that the file is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return f"\N{BYTE ORDER MARK}{file.getvalue()}"
