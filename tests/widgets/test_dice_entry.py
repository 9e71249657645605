import pytest

from rules.core.dice import Die
from rules.core.errors import RulesError
from tests.widgets.one_roll import AVERAGE, COIN, OneRoll


@pytest.mark.parametrize("typed", ["521", "5 2 1", " 5,2, 1.", "\N{FULLWIDTH DIGIT FIVE}21"])
def test_an_ordinary_die_gives_a_place_even_if_a_face_has_that_name(typed):
    table = OneRoll(AVERAGE, AVERAGE, COIN)
    table.send({"ordinary": typed})
    assert table.game.state == (5, 2, 1)


def test_numbers_are_not_split_when_a_die_has_two_digits():
    table = OneRoll(COIN, Die(10), Die(20))
    table.send({"ordinary": "2 0 12"})
    assert table.game.state == (2, 10, 12)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Type 2 numbers"), ("121", "That was 3"), ("13", "from 1 to 2"), ("1 edge", "'heads'")],
)
def test_bad_numbers_are_refused(typed, cause):
    with pytest.raises(RulesError, match=cause):
        OneRoll(COIN, COIN).send({"ordinary": typed})


def test_the_stated_order_is_the_order_of_the_dice():
    assert OneRoll(COIN, COIN, Die(6), COIN).entry.order == "2 coin d2, d6, 1 coin d2"
