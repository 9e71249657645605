import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import RulesError, duel
from rules.core.game import Game
from rules.duel import Rulings
from tests.duel.strategies import setups, tactics

CERTAINTY = Rulings(certainty=True)


def told(game):
    return " ".join(entry.text for entry in game.latest)


@pytest.mark.parametrize(
    ("dice", "state", "words"),
    [
        (
            "5 2",
            (3, 2, 2),
            "A hit: the defender has 2 wounds left. The attacker gains Advantage +2",
        ),
        ("3 4", (2, 3, -1), "A wound: the attacker has 2 wounds left. The defender gains"),
        ("5 5", (2, 2, 0), "Both strike home"),
        ("2 2", (3, 3, 0), "A block"),
        ("1 3", (3, 3, -1), "A feint: nobody is hurt, but the attacker is drawn out."),
        ("6 4", (2, 2, 1), "A sacrifice: the attacker takes that wound to gain Advantage +1."),
    ],
)
def test_each_kind_of_exchange(dice, state, words):
    game = duel.play().roll(dice)
    assert game.state[:3] == state
    assert words in told(game)


def test_two_points_buy_two_rerolls_and_the_last_dice_count():
    game = duel.play(advantage=-2).roll("6 1")
    assert game.choice.side == -1
    game = game.choose("reroll:own").roll(4).choose("reroll:other").roll(3)
    assert (game.state[:3], game.choice) == ((2, 3, -1), None)
    assert {entry.round for entry in game.log} == {1}


def test_a_worse_reroll_stands():
    game = duel.play(advantage=1).roll("4 3").choose("reroll:own").roll(1)
    assert game.state[:3] == (3, 3, -1)


def test_unused_advantage_is_lost():
    assert duel.play(advantage=2).roll("2 2").choose("keep").state.advantage == 0
    assert duel.play(advantage=2).roll("3 2").choose("keep").state.advantage == 1


@pytest.mark.parametrize(
    ("rulings", "advantage", "dice", "options"),
    [
        (Rulings(), 2, "1 6", "keep reroll:own reroll:other"),
        (Rulings(own_die_only=True), 2, "1 6", "keep reroll:own"),
        (CERTAINTY, 1, "1 6", "keep reroll:own reroll:other"),
        (CERTAINTY, 2, "1 6", "keep reroll:own reroll:other certain:hit certain:parry"),
        (CERTAINTY, -2, "1 6", "keep reroll:own reroll:other"),
        (CERTAINTY, 2, "2 2", "keep reroll:own reroll:other certain:hit"),
        (Rulings(certainty=True, doubles_block=True), 2, "2 2", "keep reroll:own reroll:other"),
        (Rulings(certainty=True, doubles_block=True), 2, "5 5", "keep reroll:own reroll:other"),
    ],
)
def test_the_moves_on_offer(rulings, advantage, dice, options):
    assert list(duel.play(3, 3, advantage, rulings).roll(dice).choice.options) == options.split()


def test_a_certainty_leaves_the_dice_as_they_lie():
    game = duel.play(3, 3, 2, CERTAINTY).roll("1 6")
    assert game.choose("certain:hit").state[:3] == (2, 2, -2)
    assert game.choose("certain:parry").state[:3] == (3, 3, -2)
    assert "A block" in told(game.choose("certain:parry"))
    assert "certain:hit" not in game.choose("reroll:own").roll(2).choice.options


def test_the_switches_work_in_play():
    assert duel.play(rulings=Rulings(doubles_block=True)).roll("6 6").state[:3] == (3, 3, 0)
    low = duel.play(rulings=Rulings(low_roller_gains=True)).roll("6 1")
    assert low.state[:3] == (3, 2, -2)
    assert "A sacrifice: the defender" in told(low)


@pytest.mark.parametrize(
    ("dice", "ending"), [("4 3", "attacker"), ("3 4", "defender"), ("4 6", "both")]
)
def test_the_endings(dice, ending):
    game = duel.play(1, 1).roll(dice)
    assert game.ending == ending
    assert "Advantage" not in told(game)


def test_the_book_makes_its_move_and_leaves_a_typed_reroll_to_the_player():
    game = duel.play(advantage=-1, defender_tactic="best").roll("2 1")
    assert "The defender spends a point to reroll their own 1." in told(game)
    assert game.next_roll.label == "Reroll of the defender's die"
    assert game.roll(6).state[:3] == (2, 3, -2)


def test_with_the_books_dice_a_round_of_the_books_is_one_move():
    games = [duel.play(advantage=-2, defender_tactic="best", seed=n).roll() for n in range(20)]
    assert {game.state.dice for game in games} == {(0, 0)}
    assert {len(game.answers) for game in games} == {1, 2, 3}


@given(setups(4, st.none() | tactics), st.integers(0, 999), st.randoms(use_true_random=False))
def test_any_duel_ends_and_replays_from_its_record(setup, seed, player):
    game = Game(setup, seed)
    while not game.ending:
        before = game
        game = game.choose(player.choice(list(game.choice.options))) if game.choice else game.roll()
        assert game.undo() is before
    again = Game(setup, seed).replay(game.answers)
    assert (again.ending, again.log) == (game.ending, game.log)


@pytest.mark.parametrize("start", [duel.odds, duel.play])
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"advantage": 3}, "Advantage must be a whole number from -2 to 2, not 3"),
        ({"advantage": -3}, "Advantage"),
        ({"advantage": True}, "Advantage"),
        ({"attacker_wounds": 51}, "Attacker wounds must be a whole number from 1 to 50, not 51"),
        ({"attacker_wounds": 0}, "Attacker wounds"),
        ({"defender_wounds": 10**400}, "Defender wounds"),
        ({"defender_wounds": float("nan")}, "Defender wounds"),
        ({"defender_wounds": "3"}, "Defender wounds"),
        ({"rulings": {"certainty": True}}, "The rulings"),
        ({"attacker_tactic": "clever"}, "The attacker's tactic must be 'best'"),
        ({"defender_tactic": []}, "The defender's tactic"),
    ],
)
def test_a_bad_duel_is_refused(start, given, cause):
    with pytest.raises(RulesError, match=cause):
        start(**given)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: duel.odds(attacker_tactic=None), "tactic"),
        (lambda: duel.odds(exact=1), "exact"),
        (lambda: duel.odds().chance("win"), "'attacker', 'defender' or 'both'"),
        (lambda: duel.odds().score("both"), "The side"),
        (lambda: duel.odds().best_moves(), "Advantage 0"),
        (lambda: duel.exchange(0, 3), "attacker's die"),
        (lambda: duel.exchange(3, 7), "defender's die"),
        (lambda: duel.vs6_odds(21), "modifier"),
        (lambda: duel.vs6_odds(0, "higher"), "reading"),
        (lambda: duel.fudge_odds(0.5), "modifier"),
        (lambda: Rulings(certainty="yes"), "certainty"),
        (lambda: duel.play().roll(4), "needs 2 numbers"),
        (lambda: duel.play().choose("keep"), "nothing to choose"),
        (lambda: duel.play(advantage=1).roll("1 2").roll(), "nothing to roll"),
        (lambda: duel.play(advantage=2).roll("1 6").choose("certain:hit"), "The choice"),
    ],
)
def test_other_refusals(call, cause):
    with pytest.raises(RulesError, match=cause):
        call()
