"""From text to rows of cells, numbered as a spreadsheet numbers them.

The csv module will not do: it reads the pasted cell `"Big" Jim` as `Big Jim`, and lets one stray
quotation mark swallow the rest of a file.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from rules.core.errors import RulesError
from rules.storage.limits import MAX_ROWS

SEPARATORS = "\t;,|"
MAX_TITLE_ROWS = 20
MAX_COLUMNS = 200

_DECLARED = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED = r'[ \xa0]*+"((?:[^"]++|"")*+)"[ \xa0]*+'


class Row(NamedTuple):
    number: int
    cells: list[str]
    """Up to the last that has anything in it."""
    unclosed: int | None = None
    """The place of a cell that opens a quotation and never closes it."""


class Grid(NamedTuple):
    titles: list[Row]
    headings: Row
    rows: list[Row]


def letter(place: int) -> str:
    """A column's name in a spreadsheet: A for 0, and AA after Z."""
    before, last = divmod(place, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def grid(text: str, recognised: Callable[[list[str]], int]) -> Grid | None:
    """The headings are the row with most cells `recognised`, under whichever separator."""
    separators = SEPARATORS
    if declared := _DECLARED.match(text):
        text, separators = text[declared.end() :], declared[1]
    most, best = 0, None
    for separator in separators:
        rows = _rows(text, separator)
        top = list(islice(rows, MAX_TITLE_ROWS + 1))
        for place, row in enumerate(top):
            if (score := recognised(row.cells[:MAX_COLUMNS])) > most:
                most, best = score, (top[:place], row, top[place + 1 :], rows)
    if best is None:
        return None
    titles, headings, first, rest = best
    body = [*first, *islice(rest, MAX_ROWS + 1 - len(first))]
    if len(body) > MAX_ROWS:
        raise RulesError(f"A sheet may have up to {MAX_ROWS:,} rows, and this has more.")
    for row in (headings, *body):
        if len(row.cells) > MAX_COLUMNS:
            raise RulesError(f"Row {row.number} has more than {MAX_COLUMNS} columns.")
    return Grid(titles, headings, body)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that have anything in them."""
    mark = re.escape(separator)
    gap = re.compile(rf'(?:(?:[^\S\n]++|{mark}++|" *+"(?!"))*+\n)*+')
    cell = re.compile(rf"(?:{_QUOTED}|([^{mark}\n]*+))({mark}|\n)")
    text += "\n"
    at = number = 0
    while (start := _match(gap, text, at).end()) < len(text):
        number += text.count("\n", at, start) + 1
        at = text.index("\n", start) + 1
        line, unclosed = text[start : at - 1], None
        if '"' in line:
            cells, unclosed, at = _quoted_cells(cell, text, start)
        else:
            cells = line.rstrip(separator).split(separator, MAX_COLUMNS)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield Row(number, cells, unclosed)


def _quoted_cells(cell: re.Pattern[str], text: str, at: int) -> tuple[list[str], int | None, int]:
    cells: list[str] = []
    unclosed, end = None, ""
    while end != "\n":
        if len(cells) == MAX_COLUMNS:  # Any more are too many, so they need not be told apart.
            rest = text[at : text.index("\n", at)]
            return [*cells, rest.strip(f'{end}"')], unclosed, at + len(rest) + 1
        found = _match(cell, text, at)
        (quoted, bare, end), at = found.groups(), found.end()
        if bare and unclosed is None and bare.lstrip().startswith('"') and bare.count('"') % 2:
            unclosed = len(cells)
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
    return cells, unclosed, at


def _match(pattern: re.Pattern[str], text: str, at: int) -> re.Match[str]:
    found = pattern.match(text, at)
    assert found is not None
    return found
