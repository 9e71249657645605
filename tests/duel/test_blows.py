from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d6

from rules import duel
from rules.duel import Rulings, vs6
from rules.widgets import duel as panels

PAIRS = list(product(range(1, 7), repeat=2))

# The post's two tables. Columns are the attacker's die, and rows the defender's.
TO_HIT = """
    Miss  Miss  Miss  Hit  Hit  Hit
    Miss  Miss  Miss  Hit  Hit  Hit
    Miss  Miss  Miss  Hit  Hit  Hit
    Wound Wound Wound Both Both Both
    Wound Wound Wound Both Both Both
    Wound Wound Wound Both Both Both
"""
FOR_ADVANTAGE = """
     0 +1 +1 +2 +2 +2
    -1  0 +1 +1 +2 +2
    -1 -1  0 +1 +1 +2
    -2 -1 -1  0 +1 +1
    -2 -2 -1 -1  0 +1
    -2 -2 -2 -1 -1  0
"""


def cells(table):
    return [line.split() for line in table.strip().splitlines()]


@pytest.mark.parametrize(("attacker", "defender"), PAIRS)
def test_each_cell_of_the_posts_tables(attacker, defender):
    blows, gain = (cells(table)[defender - 1][attacker - 1] for table in (TO_HIT, FOR_ADVANTAGE))
    result = duel.exchange(attacker, defender)
    assert result.attacker_hits == (blows in {"Hit", "Both"})
    assert result.defender_hits == (blows in {"Wound", "Both"})
    assert result.advantage == int(gain)


def test_the_book_prints_the_posts_tables():
    assert [row[1:] for row in panels.hit_table().rows] == cells(TO_HIT)
    assert [row[1:] for row in panels.advantage_table().rows] == cells(
        FOR_ADVANTAGE.replace("-", "−")
    )


def test_the_posts_steps_give_advantage_to_the_lower_die():
    for attacker, defender in PAIRS:
        result = duel.exchange(attacker, defender, Rulings(low_roller_gains=True))
        usual = duel.exchange(attacker, defender)
        assert result == usual._replace(advantage=-usual.advantage)
        assert (result.advantage > 0) == (defender - attacker > 0)


def test_blocks_change_only_the_high_doubles():
    blocked = {pair: duel.exchange(*pair, Rulings(doubles_block=True)) for pair in PAIRS}
    changed = {pair: end for pair, end in blocked.items() if end != duel.exchange(*pair)}
    assert changed == dict.fromkeys([(4, 4), (5, 5), (6, 6)], (False, False, 0))


def test_the_posts_claims():
    ends = [duel.exchange(*pair) for pair in PAIRS]
    assert sum(end.advantage > 0 for end in ends if end.attacker_hits) == 12
    assert sum(end.advantage > 0 for end in ends if not end.attacker_hits) == 3
    assert sum(not any(end) for end in ends) == 3


def chances(die):
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


@pytest.mark.parametrize("modifier", [-20, -1, 0, 3])
def test_both_readings_of_vs6_have_the_odds_of_d6_less_d6(modifier):
    expected = chances(d6 - d6 + modifier)
    assert duel.vs6_odds(modifier) == duel.vs6_odds(modifier, "lower") == expected
    assert duel.fudge_odds(modifier) == chances(4 @ Die([-1, 0, 1]) + modifier)


def test_the_readings_differ_throw_by_throw():
    assert (vs6.subtract((2, 5)), vs6.lower((2, 5))) == (-3, 2)
    assert (vs6.subtract((6, 1)), vs6.lower((6, 1))) == (5, -1)
    assert vs6.at_least(duel.vs6_odds(1), 5) == Fraction(3, 36)
