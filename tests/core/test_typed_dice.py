"""Faces as they are printed on real dice."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import RulesError
from rules.core.dice import Die
from rules.core.typed_dice import checked_faces

D6, D10, D100 = Die(6), Die(10), Die(100)
SIGN = Die(3, "sign", ("-", "0", "+"))
STEP = Die(3, "step", ("-1", "0", "+1"))
AVERAGE = Die(6, "average", ("2", "3", "3", "4", "4", "5"))
COMBAT = Die(4, "combat", ("Hit", "Hit and Run", "MISS", ""))
CASED = Die(2, "cased", ("a", "A"))


@pytest.mark.parametrize(
    ("dice", "typed", "faces"),
    [
        ([SIGN] * 4, "+ + 0 -", (3, 3, 2, 1)),
        ([SIGN] * 4, "+00−", (3, 2, 2, 1)),
        ([SIGN] * 2, ["+", 0], (3, 2)),
        ([STEP] * 4, "+1, -1, 0, 1", (3, 1, 2, 3)),
        ([AVERAGE] * 3, "5 2 3", (6, 1, 2)),
        ([AVERAGE] * 2, "#5 1", (5, 1)),
        ([COMBAT] * 3, "hit  AND run, miss and HIT", (2, 3, 1)),
        ([COMBAT] * 2, ["miss", 4], (3, 4)),
        ([CASED] * 2, "A a", (2, 1)),
        ([AVERAGE, Die(20)], "2 20", (1, 20)),
        ([D10] * 3, "0 7 3", (10, 7, 3)),
        ([D6, Die(10, "red")], [6, 0], (6, 10)),
        ([D100], "40 7", (47,)),
        ([D100], "7 40", (47,)),
        ([D100], "4 7", (47,)),
        ([D100], "10 0", (10,)),
        ([D100], "00 7", (7,)),
        ([D100], "7 00", (7,)),
        ([D100], "00 0", (100,)),
        ([D100], [90, 9], (99,)),
        ([D100], "00", (100,)),
        ([D100, D6, D100], "40 7 3 00 1", (47, 3, 1)),
        ([D100, D100], "40 7", (40, 7)),
    ],
)
def test_faces_as_they_are_printed(dice, typed, faces):
    assert checked_faces("Test", tuple(dice), typed) == faces


@pytest.mark.parametrize(
    ("dice", "typed", "cause"),
    [
        ([D100], "45 7", "the tens die must be 00, 10"),
        ([D100], "40 10", "the units die must be a whole number from 0 to 9"),
        ([D100], "1 2 3", "needs one number"),
        ([D10], False, "from 1 to 10"),
        ([D6, D10], "0 0", "a d6 must be"),
        ([COMBAT], "hits", "must be 'Hit', .* not 'hits'"),
        ([AVERAGE] * 2, "#7 2", "from 1 to 6"),
        ([SIGN] * 4, "+ -", "needs 4 faces"),
    ],
)
def test_what_no_die_shows_is_refused(dice, typed, cause):
    with pytest.raises(RulesError, match=cause):
        checked_faces("Test", tuple(dice), typed)


@given(
    st.lists(st.sampled_from([D10, D100, SIGN, STEP, AVERAGE, COMBAT]), min_size=1, max_size=2),
    st.text("0147 +-#hit", max_size=7) | st.lists(st.integers() | st.floats() | st.none()),
)
def test_anything_gives_real_faces_or_a_rules_error(dice, typed):
    with suppress(RulesError):
        faces = checked_faces("Test", tuple(dice), typed)
        assert all(1 <= face <= die.sides for die, face in zip(dice, faces, strict=True))
