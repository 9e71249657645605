from fractions import Fraction
from itertools import islice

from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules import dever
from rules.core.solver import solve
from rules.dever import Enemy, Hero, Rulings
from rules.dever.fast.forward import solve_forward
from rules.dever.fight import Setup
from tests.dever.strategies import enemies, gauntlets, heroes, rulings

escape_worths = st.sampled_from([Fraction(0), Fraction(1, 10), Fraction(1, 2), Fraction(1)])


def worth(odds, escape):
    return odds.chance("win") + escape * odds.chance("fled", "stalemate")


@settings(max_examples=60)
@given(heroes, enemies, rulings, escape_worths)
@example(Hero(9, 5, 6), Enemy(7, 4, immune=True), Rulings(), Fraction(1, 2))
def test_the_advice_is_as_good_as_the_general_solvers_best_play(hero, enemy, ruled, escape):
    worths = {"win": 1, "fled": escape, "stalemate": escape}
    best = solve(
        Setup.of(hero, enemy, ruled),
        tactic=lambda position, choice: None,
        worth=lambda ending: worths.get(ending.name, 0),
    )
    advice = dever.flee_advice(hero, enemy, ruled, escape_worth=escape)
    assert worth(advice.odds, escape) == sum(
        worths.get(ending.name, 0) * p for ending, p in best.finals.items()
    )


@given(heroes, enemies, escape_worths, st.integers(0, 26))
def test_no_fixed_threshold_beats_the_advice(hero, enemy, escape, flee_at):
    advice = dever.flee_advice(hero, enemy, escape_worth=escape)
    assert worth(advice.odds, escape) >= worth(dever.odds(hero, enemy, flee_at=flee_at), escape)


def test_in_an_even_fight_it_pays_to_stay_until_hurt():
    advice = dever.flee_advice(Hero(9, 12, 9), Enemy(10, 12))
    assert not advice.should_flee(12, 12)
    assert advice.should_flee(3, 12)
    assert not advice.should_flee(3, 12, luck=1)
    assert repr(advice).startswith("Fight. ")


def test_nobody_is_told_to_flee_a_certain_win():
    advice = dever.flee_advice(Hero(9, 7, 12), Enemy(6, 9), escape_worth=1)
    assert advice.odds.chance("win") == 1


@given(heroes, gauntlets, rulings, st.integers(1, 4))
@example(Hero(5, 9, 12), [Enemy(9, 9)], Rulings(), 2)
@example(Hero(9, 5, 6), [Enemy(7, 4, immune=True)], Rulings(), 1)
def test_the_forward_pass_follows_any_plan_as_the_general_solver_does(hero, foes, ruled, every):
    def flees(stamina, luck, enemy_stamina):
        return (stamina + luck + enemy_stamina) % every == 0

    def tactic(position, _choice):
        return "flee" if flees(*position.state[:3]) else "fight"

    setup = Setup.of(hero, foes, ruled)
    fast, general = solve_forward(setup, flees), solve(setup, tactic=tactic)
    assert fast.finals == general.finals
    assert (fast.mean_rounds, fast.mean_rolls) == (general.mean_rounds, general.mean_rolls)
    assert list(islice(fast.by_round(), 3)) == list(islice(general.by_round(), 3))
