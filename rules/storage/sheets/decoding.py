"""From a file's bytes, or a paste, to plain text."""

import codecs
import re
from pathlib import Path

from rules.core.errors import RulesError
from rules.storage.limits import MAX_FILE_BYTES

NEVER_IN_TEXT = "\x00-\x08\x0e-\x1f\ud800-\udfff"
"""Control codes and halves of characters, as ranges for a pattern."""

_SAVE_AS = "In your spreadsheet, save it as CSV, or copy its cells and paste them."
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook (.xlsx, .ods or .numbers) or another zipped file",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls) or another Office file",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text (.rtf)",
    b"\x1f\x8b": "a compressed file",
}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_LINE_END = re.compile("\r?\r\n|\r")
_CONTROL = re.compile(f"[{NEVER_IN_TEXT}]")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
"""Chat programs put these around what is copied from them."""
_END_OF_FILE = "\x1a\x00"


def file_bytes(path: Path) -> bytes:
    """A file, or enough of it to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as fault:
        raise RulesError(f"{path} could not be read: {fault.strerror}.") from None


def as_text(data: bytes | str) -> str:
    """The text, with every line ending in the same way."""
    _check_size(len(data))
    if isinstance(data, str):
        _check_size(len(data.encode(errors="replace")))
    text = (data if isinstance(data, str) else _decoded(data)).rstrip(_END_OF_FILE)
    if _CONTROL.search(text):
        raise RulesError(f"This is not plain text. {_SAVE_AS}")
    text = _LINE_END.sub("\n", text.replace("\N{BYTE ORDER MARK}", ""))
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise RulesError(f"A sheet may be up to {MAX_FILE_BYTES >> 20} MB, and this is larger.")


def _decoded(data: bytes) -> str:
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise RulesError(f"This is {what}, not a CSV file. {_SAVE_AS}")
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise RulesError(f"This is not text in UTF-8, UTF-16 or Windows-1252. {_SAVE_AS}")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # With no mark, UTF-16 shows by the zero that goes with each letter of the headings.
    start = data.rstrip(b"\x00")[:1000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if even or odd:
        return ["UTF-16-LE" if odd > even else "UTF-16-BE"]
    return ["UTF-8", "Windows-1252"]
