import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import RulesError
from rules.core.dice import Die
from rules.core.formula import formula
from rules.core.typed_dice import checked_faces


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("d6", "1d6"),
        ("1D6", "1d6"),
        ("1d6 + 2", "1d6+2"),
        (" 2 d 8 − 1 ", "2d8-1"),
        ("\N{FULLWIDTH DIGIT THREE}d6\N{NO-BREAK SPACE}+0", "3d6"),
        ("+2", "2"),
        (3, "3"),
    ],
)
def test_dice_as_people_type_them(typed, read):
    assert str(formula("Damage", typed)) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1d0", "number of sides"),
        ("0d6", "number of dice"),
        ("11d6", "from 1 to 10"),
        ("1d6+101", "bonus"),
        ("1 2d6", "such as d6"),
        ("1d6+1d4", "such as d6"),
        ("", "such as d6"),
        (None, "such as d6"),
        (1.5, "whole number"),
    ],
)
def test_bad_dice_are_refused_by_name(typed, cause):
    with pytest.raises(RulesError, match=f"^Damage.*{cause}"):
        formula("Damage", typed)


@given(st.text() | st.text("0123456789dD+- ", max_size=7))
def test_any_text_is_refused_or_reads_back(typed):
    try:
        read = formula("Damage", typed)
    except RulesError:
        return
    assert formula("Damage", str(read)) == read


def test_a_raised_digit_is_not_read_as_part_of_a_number():
    with pytest.raises(RulesError, match="dice such as"):
        formula("Damage", "d6²")
    with pytest.raises(RulesError):
        checked_faces("Roll", (Die(100),), "3²")
