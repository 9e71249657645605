from fractions import Fraction

import pytest

from rules import RulesError, dever
from rules.dever import Enemy, Hero, Rulings

HERO, ENEMY = Hero(9, 12), Enemy(10, 12)
NOT_SCORES = [7.5, -1, float("nan"), float("inf"), "12", None, True, Fraction(1, 2), [1], 1j]


@pytest.mark.parametrize("kind", [Hero, Enemy])
@pytest.mark.parametrize("value", [*NOT_SCORES, 0, 501, pytest.param(10**9999, id="huge")])
def test_stamina(kind, value):
    with pytest.raises(RulesError, match=f"{kind.__name__} STAMINA must be .* from 1 to 500, not"):
        kind(9, value)


@pytest.mark.parametrize("value", [*NOT_SCORES, 100])
def test_skill_and_luck(value):
    with pytest.raises(RulesError, match="Enemy SKILL must be a whole number from 0 to 99"):
        Enemy(value, 12)
    with pytest.raises(RulesError, match="Hero LUCK must be a whole number from 0 to 24"):
        Hero(9, 12, value)


def test_a_whole_float_is_a_whole_number():
    assert repr(Hero(9.0, Fraction(12), 3.0)) == repr(Hero(9, 12, 3))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dever.odds(HERO, ENEMY).chance("draw"), "ending must be 'win', .* not 'draw'"),
        (lambda: dever.odds(HERO, ENEMY).chance(["win"]), "ending must be 'win', "),
        (lambda: dever.odds(HERO, ENEMY).rounds(0), "limit on rounds .* 1 to 1000"),
        (lambda: dever.odds(HERO, ENEMY).chance_past(2), "number of enemies .* 0 to 1"),
        (lambda: dever.odds(ENEMY, HERO), r"hero must be made with Hero\("),
        (lambda: dever.odds(HERO, "giak"), r"enemy must be made with Enemy\("),
        (lambda: dever.odds(HERO, []), "1 to 20 enemies, not 0"),
        (lambda: dever.odds(HERO, [ENEMY] * 21), "1 to 20 enemies, not 21"),
        (lambda: dever.odds(HERO, [Enemy(9, 500)] * 3), "at most 1000, not 1500"),
        (lambda: dever.odds(HERO, ENEMY, {}), r"rulings must be made with Rulings\("),
        (lambda: dever.odds(HERO, ENEMY, flee_at=-1), "flee_at .* 0 to 500"),
        (lambda: dever.odds(HERO, ENEMY, exact="no"), "exact must be True or False"),
        (lambda: dever.play(HERO, ENEMY, seed=0.5), "seed must be a whole number"),
        (lambda: dever.classic_odds(HERO, [ENEMY]), "enemy must be made with Enemy"),
        (lambda: dever.flee_advice(Hero(9, 101), ENEMY), "Hero STAMINA .* 1 to 100"),
        (lambda: dever.flee_advice(HERO, ENEMY, escape_worth=float("nan")), "from 0 to 1"),
        (lambda: dever.flee_advice(HERO, ENEMY).should_flee(13, 1), "STAMINA .* 1 to 12"),
        (lambda: Enemy(9, 9, immune="no"), "immune must be True or False"),
        (lambda: Hero(9, 9, name="  "), "name must be text of 1 to 60 characters"),
        (lambda: Rulings(floor_total=1), "floor_total must be False or True, not 1"),
    ],
)
def test_a_refusal_names_the_field_and_what_is_allowed(call, message):
    with pytest.raises(RulesError, match=message):
        call()


def test_a_rules_error_is_a_value_error():
    assert issubclass(RulesError, ValueError)
