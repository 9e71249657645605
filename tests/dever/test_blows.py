import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import dever
from rules.dever import Enemy, Hero, Rulings
from tests.dever import strategies


def damage(die, correspondence, rulings=None):
    """What one roll deals and takes, between fighters with STAMINA to spare."""
    fight = dever.play(Hero(20, 50), Enemy(20 - correspondence, 50), rulings).roll(die).state
    return 50 - fight.enemy_stamina, 50 - fight.stamina


@pytest.mark.parametrize(
    ("die", "correspondence", "dealt", "taken"),
    [
        (4, -1, 3, 2),
        (4, 0, 4, 1),
        (4, +1, 5, 0),
        (1, -2, 0, 6),
        (6, +1, 7, 0),
        (1, -3, 0, 7),
        (6, +2, 50, 0),  # Eight kills outright, on either side.
        (1, -4, 0, 50),
    ],
)
def test_one_roll_decides_both_sides(die, correspondence, dealt, taken):
    assert damage(die, correspondence) == (dealt, taken)


def test_a_floored_total_never_costs_more_than_five():
    assert damage(1, -9, Rulings(floor_total=True)) == (0, 5)


@given(strategies.heroes, strategies.enemies, strategies.rulings, st.integers(0, 999))
def test_nobody_heals_from_a_blow(hero, enemy, rulings, seed):
    game = dever.play(hero, enemy, rulings, seed=seed)
    while not game.ending:
        before, game = game.state, game.roll()
        assert 0 <= game.state.stamina <= before.stamina
        assert 0 <= game.state.enemy_stamina <= before.enemy_stamina
        assert 0 <= game.state.luck <= before.luck
