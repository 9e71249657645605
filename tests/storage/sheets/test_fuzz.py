"""Whatever goes in, only a RulesError comes out; and what is taken can be written and read back."""

import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError
from rules.core.formula import formula
from rules.everhammer.cards.decks import DECKS, Decks
from rules.luck.own import OwnEntries
from rules.storage.sheets.api import read_sheet
from rules.storage.sheets.cells import OneOf, SomeOf
from rules.storage.sheets.grid import SEPARATORS, grid
from rules.storage.sheets.kinds import SHEETS
from rules.storage.sheets.reading import read_form

PIECES = [
    *"\"',;\t|\r\n ={}()+-−.dD0179²\xa0\ufeff\x00\ud800é",
    "sep=",
    "{name}",
    "major",
    "yes",
    "9" * 5000,
]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=8)
EVERY_SHEET = pytest.mark.parametrize("sheet", SHEETS.values(), ids=SHEETS)


def typed(column):
    """What might be typed in a column: often something that it takes."""
    cell = column.cell.each if isinstance(column.cell, SomeOf) else column.cell
    if isinstance(cell, OneOf):
        return st.sampled_from(["", "?", *(option.word for option in cell.options)])
    return st.integers(-2, 9).map(str) | AWKWARD


@EVERY_SHEET
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_template_is_read_or_refused(sheet, data):
    encoding = data.draw(st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252"]))
    file = bytearray(sheet.template.encode(encoding, "ignore"))
    damage = st.binary(max_size=4) | AWKWARD.map(lambda text: text.encode(encoding, "ignore"))
    for at, lost, put in data.draw(
        st.lists(st.tuples(st.integers(0, len(file)), st.integers(0, 9), damage), max_size=3)
    ):
        file[at : at + lost] = put
    with suppress(RulesError):
        assert read_sheet(sheet.id, bytes(file))


@given(st.binary(max_size=40) | st.lists(AWKWARD).map("".join).map("Image{}".format))
def test_anything_at_all_is_read_or_refused(saved):
    with suppress(RulesError):
        assert read_sheet("images", saved)


@EVERY_SHEET
@settings(max_examples=100)
@given(data=st.data())
def test_what_a_form_takes_can_be_used_and_comes_back_from_a_file_unchanged(sheet, data):
    cells = sheet.cells(data.draw(st.sampled_from(sheet.examples)))
    for column in data.draw(st.lists(st.sampled_from(sheet.columns), min_size=1, max_size=2)):
        cells[column.key] = data.draw(typed(column))
    try:
        item = read_form(sheet, cells)
    except RulesError:
        return
    assert read_sheet(sheet.id, sheet.write([item]).encode()) == (item,)
    assert isinstance(sheet.summary(item), str)
    if sheet.id in DECKS:
        assert getattr(Decks(**{sheet.id: [item]}), sheet.id) == (item,)
    if sheet.id == "luck-entries":
        assert OwnEntries((item,)).table[item.number - 1].text


@given(
    st.lists(
        st.lists(st.text('a,;\t|"\n ', max_size=5).map("{}z".format), min_size=1, max_size=3),
        max_size=4,
    ),
    st.sampled_from(SEPARATORS),
)
def test_rows_are_split_as_the_csv_module_joined_them(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows([["A", "B"], *rows])
    found = grid(file.getvalue(), lambda cells: cells == ["A", "B"])
    assert [(row.number, row.cells) for row in found.rows] == list(enumerate(rows, start=2))


@settings(max_examples=300)
@given(
    AWKWARD
    | st.from_regex(r"\A\d{0,3} ?[dD]\d{0,4}[-+−]?\d{0,4}\Z")
    | st.floats()
    | st.integers()
    | st.none()
    | st.binary()
)
def test_dice_are_refused_or_read_as_what_they_print(written):
    try:
        dice = formula("Damage", written)
    except RulesError:
        return
    assert formula("Damage", str(dice)) == dice
