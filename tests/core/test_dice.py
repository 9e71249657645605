from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import RulesError
from rules.core.dice import D6, TWO_D6, Die, notation
from rules.core.typed_dice import checked_faces


@pytest.mark.parametrize(
    "typed",
    ["3 4", "3,4", " 3 , 4 ", "3+4", "3 and 4", "3;4\n", "03\t4", "\uff13\xa0\uff14", [3, 4]],
)
def test_dice_as_people_type_them(typed):
    assert checked_faces("Test", TWO_D6, typed) == (3, 4)


@pytest.mark.parametrize(
    "typed", ["7", "0", "-1", "3.5", "x", 7, 2.5, float("nan"), True, "9" * 9999]
)
def test_a_face_that_the_die_lacks(typed):
    with pytest.raises(
        RulesError, match="Test: a d6 must be a whole number from 1 to 6"
    ) as refused:
        checked_faces("Test", D6, typed)
    assert len(str(refused.value)) < 120


@pytest.mark.parametrize("typed", ["", "12", "1 2 3", 7])
def test_a_total_is_not_taken_for_two_faces(typed):
    with pytest.raises(RulesError, match=r"Test \(2d6\) .* 2 numbers, one for each die"):
        checked_faces("Test", TWO_D6, typed)


@given(st.text() | st.text("0123456789 ,+-²"))
def test_any_text_gives_real_faces_or_a_rules_error(typed):
    with suppress(RulesError):
        assert set(checked_faces("Test", TWO_D6, typed)) <= {1, 2, 3, 4, 5, 6}


def test_notation():
    assert [notation(dice) for dice in (D6, TWO_D6, (Die(6), Die(8), Die(6)))] == [
        "d6",
        "2d6",
        "2d6 + d8",
    ]
