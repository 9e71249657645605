from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product
from math import sqrt

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules import duel
from rules.core.position import Position
from rules.core.solver import solve
from rules.duel import Rulings, advice
from rules.duel.fast import solve_forward
from rules.duel.fight import Setup
from rules.duel.fight_odds import DuelOdds
from rules.duel.moves import moves
from rules.duel.sides import ATTACKER, DEFENDER, ENDINGS, Duel
from rules.duel.tactics import PLAIN
from tests.duel import oracle
from tests.duel.strategies import advantages, rulings, setups

# From an implementation that was written apart from this project: attacker, plus half of both.
REFERENCE = [
    (3, 3, 0, 0.5),
    (3, 3, 1, 0.6251404646),
    (3, 3, 2, 0.7020592639),
    (2, 4, 0, 0.2707292314),
]
WORTH = {"attacker": 1, "both": Fraction(1, 2), "defender": 0, "stalemate": Fraction(1, 2)}
ALL_SWITCHED = Rulings(**{switch.id: True for switch in Rulings.switches()})


def exactly(setup):
    return DuelOdds(setup, exact=True)


def left_open(setup):
    """The same duel, with best play left to whoever solves it."""
    return replace(
        setup,
        attacker_tactic=None if setup.attacker_tactic == "best" else setup.attacker_tactic,
        defender_tactic=None if setup.defender_tactic == "best" else setup.defender_tactic,
    )


@pytest.mark.parametrize(("attacker", "defender", "advantage", "score"), REFERENCE)
def test_reference_values(attacker, defender, advantage, score):
    odds = duel.odds(attacker_wounds=attacker, defender_wounds=defender, advantage=advantage)
    assert odds.score("attacker") == odds.chance("attacker") + odds.chance("both") / 2
    assert odds.score("attacker") == pytest.approx(score, abs=1e-9)
    assert {type(odds.chance(name)) for name in ENDINGS} == {Fraction}


@pytest.mark.slow
@settings(max_examples=40)
@given(setups(3))
@example(Setup(5, 4, -1, Rulings(certainty=True), "best", "best"))
def test_the_score_equals_value_iteration(setup):
    ruled = setup.rulings
    expected = oracle.score(
        setup.start.wounds,
        setup.advantage,
        (setup.attacker_tactic, setup.defender_tactic),
        low=ruled.low_roller_gains,
        own_only=ruled.own_die_only,
        certainty=ruled.certainty,
        blocks=ruled.doubles_block,
    )
    assert exactly(setup).score("attacker") == pytest.approx(expected, abs=1e-9)


@settings(max_examples=20)
@given(setups(3, st.sampled_from(["never_reroll", "reroll_miss"])))
def test_plain_tactics_equal_icepool(setup):
    expected = oracle.plain_endings(
        setup.start.wounds,
        setup.advantage,
        [setup.tactic(side) == "reroll_miss" for side in (ATTACKER, DEFENDER)],
        low=setup.rulings.low_roller_gains,
        blocks=setup.rulings.doubles_block,
    )
    odds = exactly(setup)
    assert {name: odds.chance(name) for name in ENDINGS if odds.chance(name)} == expected


@pytest.mark.slow
@settings(max_examples=25)
@given(setups(3))
@example(Setup(2, 2, 2, ALL_SWITCHED, "best", "best"))
def test_the_forward_pass_equals_the_general_solver(setup):
    fast, general = solve_forward(setup.plan, setup.start, exact=True), solve(setup)
    assert fast.finals == general.finals
    assert (fast.mean_rounds, fast.mean_rolls) == (general.mean_rounds, general.mean_rolls)
    assert list(islice(fast.by_round(), 5)) == list(islice(general.by_round(), 5))

    # Left to find best play itself, it must do no better and no worse.
    found = solve(left_open(setup), worth=lambda ending: WORTH[ending.name])
    score = sum(WORTH[ending.name] * chance for ending, chance in found.finals.items())
    assert exactly(setup).score("attacker") == score
    assert sum(WORTH[ending.name] * chance for ending, chance in fast.finals.items()) == score


@settings(max_examples=15)
@given(setups(2), st.tuples(st.integers(0, 6), st.integers(1, 6)))
def test_the_chances_in_mid_exchange_equal_the_general_solver(setup, dice):
    moment = setup.start._replace(dice=dice, advantage=setup.advantage if dice[0] else 1)
    expected = Counter()
    for ending, chance in solve(setup, start=Position(moment)).finals.items():
        expected[ending.name] += chance
    assert Counter(setup.plan.chances(moment)) == expected


@settings(max_examples=12)
@given(setups(2, st.just("best")), st.sampled_from([-2, -1, 1, 2]))
@example(Setup(1, 1, 0, Rulings(certainty=True), "best", "best"), 2)
def test_between_equal_moves_best_play_takes_the_earliest(setup, advantage):
    plan, name = setup.plan, "attacker" if advantage > 0 else "defender"
    for dice in product(range(1, 7), repeat=2):
        moment = Duel(*setup.start.wounds, advantage, dice)
        after = {move: plan.chances(moment, move) for move in moves(moment.hand, setup.rulings)}
        assert plan.move(moment) == max(after, key=lambda m: 2 * after[m][name] + after[m]["both"])


@pytest.mark.parametrize(
    ("moment", "taken", "equal", "score"),
    [
        # The duel is won as the dice lie, and a reroll of the defender's die cannot lose it.
        (Duel(3, 1, 1, (6, 6)), "keep", "reroll:other", 1),
        # Half the time, either reroll turns a lost duel into an even one.
        (Duel(1, 1, 1, (2, 5)), "reroll:own", "reroll:other", Fraction(1, 4)),
    ],
)
def test_ties_worked_by_hand(moment, taken, equal, score):
    setup = Setup(*moment.wounds)
    scores = advice.move_scores(setup, moment)
    assert (setup.plan.move(moment), scores[taken], scores[equal]) == (taken, score, score)


@pytest.mark.parametrize(
    ("own", "other", "move"),
    [
        (4, 3, "keep"),
        (6, 3, "keep"),
        (3, 3, "reroll:own"),
        (4, 4, "reroll:other"),
        (3, 4, "reroll:own"),
        (1, 6, "reroll:own"),
        (2, 6, "reroll:other"),
        (3, 5, "reroll:other"),
    ],
)
def test_the_rule_of_thumb_is_the_same_for_either_side(own, other, move):
    assert advice.first_moves(Setup(), 1, "rule_of_thumb")[own, other] == move
    assert advice.first_moves(Setup(), -2, "rule_of_thumb")[other, own] == move


@pytest.mark.slow
def test_the_rule_of_thumb_loses_under_a_point_in_any_even_duel():
    for wounds in range(1, 51):
        setup = Setup(wounds, wounds, attacker_tactic="rule_of_thumb")
        assert 0 < Fraction(1, 2) - advice.score(setup, ATTACKER, setup.start) < Fraction(1, 100)


@pytest.mark.parametrize("advantage", [1, 2])
def test_the_chapters_advice_on_a_last_wound(advantage):
    for wounds in range(2, 21):
        behind = duel.odds(1, wounds, advantage).best_moves()
        assert {move for (_, other), move in behind.items() if other > 3} == {"reroll:other"}
        ahead = duel.odds(wounds, 1, advantage).best_moves()
        assert {move for (own, _), move in ahead.items() if own > 3} == {"keep"}


def test_the_best_moves_are_the_holders_whatever_its_tactic():
    attackers = duel.odds(1, 3, 1).best_moves()
    defenders = duel.odds(3, 1, -1, defender_tactic="never_reroll").best_moves()
    assert attackers == {dice[::-1]: move for dice, move in defenders.items()}
    assert len(set(attackers.values())) == 3


@given(setups(8), st.sampled_from([ATTACKER, DEFENDER]))
@settings(max_examples=30)
def test_best_play_is_never_worse_than_a_plain_tactic(setup, side):
    name = "attacker" if side == ATTACKER else "defender"
    best = exactly(advice.with_tactic(setup, side, "best")).score(name)
    for tactic in PLAIN:
        plain = exactly(advice.with_tactic(setup, side, tactic)).score(name)
        assert best >= plain
        assert advice.tactic_scores(setup, side)[tactic] == plain


@settings(max_examples=30)
@given(st.integers(1, 8), st.integers(1, 8), advantages, rulings)
def test_the_sides_are_alike_and_the_chances_sum_to_one(first, second, advantage, ruled):
    odds = duel.odds(first, second, advantage, ruled)
    swapped = duel.odds(second, first, -advantage, ruled)
    assert odds.chance("attacker") == swapped.chance("defender")
    assert odds.mean_rolls == swapped.mean_rolls
    assert sum(odds.chance(name) for name in ENDINGS) == sum(odds.rounds(4).values()) == 1


@pytest.mark.parametrize("switch", Rulings.switches(), ids=lambda switch: switch.id)
def test_each_switch_changes_the_odds(switch):
    switched = duel.odds(3, 3, 2, Rulings(**{switch.id: True}))
    assert abs(switched.score("attacker") - duel.odds(3, 3, 2).score("attacker")) > 0.001


def test_with_no_rerolls_one_wound_each_is_three_equal_endings():
    odds = duel.odds(1, 1, attacker_tactic="never_reroll", defender_tactic="never_reroll")
    assert {odds.chance(name) for name in ENDINGS} == {Fraction(1, 3)}
    assert odds.mean_rounds == odds.mean_rolls == Fraction(4, 3)
    assert odds.rounds(2) == {1: Fraction(3, 4), 2: Fraction(3, 16), 3: Fraction(1, 16)}


@pytest.mark.slow
@pytest.mark.parametrize("ruled", [Rulings(), Rulings(certainty=True), ALL_SWITCHED])
@pytest.mark.parametrize("wounds", [(50, 3), (3, 50), (14, 14)])
def test_floats_agree_with_fractions_even_when_the_duel_is_hopeless(wounds, ruled):
    setup = Setup(*wounds, 0, ruled)
    slow, quick = exactly(setup), DuelOdds(setup, exact=False)
    for name in ENDINGS:
        assert quick.chance(name) == pytest.approx(slow.chance(name), rel=1e-9, abs=0)
    assert quick.rounds(20) == pytest.approx(slow.rounds(20), rel=1e-9, abs=0)


def test_floats_never_round_to_certainty():
    odds = duel.odds(50, 1, defender_tactic="never_reroll", exact=False)
    assert 0 < odds.chance("defender") < 1e-20
    assert max(odds.chance("attacker"), odds.score("attacker")) < 1
    assert repr(odds) == "attacker >99.9%, defender <0.1%, both <0.1%"


@pytest.mark.slow
def test_the_largest_duel_is_solved_exactly():
    odds = duel.odds(50, 50)
    assert odds.chance("attacker") == odds.chance("defender") == (1 - odds.chance("both")) / 2
    assert duel.odds(50, 50, exact=False).mean_rounds == pytest.approx(odds.mean_rounds)


@pytest.mark.slow
def test_seeded_play_agrees_with_the_odds():
    games, endings, rolls = 1500, Counter(), 0
    tactics = {"attacker_tactic": "best", "defender_tactic": "reroll_miss"}
    for seed in range(games):
        game = duel.play(2, 3, 1, seed=seed, **tactics)
        while not game.ending:
            game = game.roll()
        endings[game.ending] += 1
        rolls += len(game.answers)
    odds = duel.odds(2, 3, 1, exact=False, **tactics)
    for name in ENDINGS:
        p = odds.chance(name)
        assert abs(endings[name] / games - p) <= 4 * sqrt(p * (1 - p) / games)
    assert rolls / games == pytest.approx(odds.mean_rolls, rel=0.05)
