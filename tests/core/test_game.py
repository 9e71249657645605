import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import RulesError
from rules.core.game import Answer, Game
from rules.core.odds import win_chance
from rules.dever import Enemy, Hero, play
from tests.core.toys import Board, Race


def finished(game):
    while not game.ending:
        game = game.roll()
    return game


def test_a_seed_always_gives_the_same_dice():
    assert [answer.value for answer in finished(Game(Race(20), seed=7)).answers] == [
        (5,),
        (5,),
        (3,),
        (3,),
        (4,),
    ]


def test_games_without_a_seed_differ():
    assert Game(Race()).seed != Game(Race()).seed


@given(st.integers(0, 10**6))
def test_undo_cannot_fish_for_better_dice(seed):
    game = play(Hero(9, 12, 2), Enemy(9, 12), seed=seed)
    rolled = game.roll()
    assert rolled.undo() is game
    assert rolled.undo().roll().answers == rolled.answers
    detour = game.choose("flee").roll("6 6")
    assert detour.roll().answers[-1] == rolled.answers[-1]


@given(st.integers(0, 10**6))
def test_a_record_replays_the_same_under_any_seed(seed):
    game = play(Hero(7, 24, 9), Enemy(11, 4), seed=seed).choose("fight").roll(5)
    game = finished(game.choose("flee").roll("6 6"))
    again = Game(game.setup).replay(game.answers)
    assert (again.log, again.state, again.answers) == (game.log, game.state, game.answers)


def test_a_new_choice_does_not_break_an_old_record():
    old = finished(Game(Race(), seed=1))
    assert Game(Race(may_give_up=True)).replay(old.answers).log == old.log


def test_a_record_that_does_not_fit_says_where():
    with pytest.raises(RulesError, match="Step 2 answers 'leap', but the fight asks for 'stride'"):
        Game(Race()).replay([Answer("stride", (1,)), Answer("leap", (1,))])
    with pytest.raises(RulesError, match=r"Step 2 .* asks for nothing more"):
        Game(Race(goal=1)).replay([Answer("stride", (1,))] * 2)


def test_rolling_takes_the_usual_option_in_one_move():
    game = Game(Race(may_give_up=True))
    assert (game.choice.id, game.next_roll.id) == ("go_on", "stride")
    assert repr(game.roll(4)) == "Round 1. Stride: 4. At 4.\nNext: Go on?"
    assert game.roll(4).undo() is game
    assert (game.log, game.round) == ((), 1)


def test_moves_out_of_turn_are_refused():
    with pytest.raises(RulesError, match="nothing to choose; next comes: Stride"):
        Game(Race()).choose("stop")
    with pytest.raises(RulesError, match=r"nothing to roll; next comes: Which way\?"):
        Game(Board(((1, ("win", "lose")),))).roll()
    with pytest.raises(RulesError, match="the fight is over"):
        finished(Game(Race())).roll()
    with pytest.raises(RulesError, match="nothing to undo"):
        Game(Race()).undo()
    with pytest.raises(RulesError, match="must be 'run' or 'stop', not 'fly'"):
        Game(Race(may_give_up=True)).choose("fly")


def test_a_fight_that_goes_round_without_a_prompt_is_a_stalemate():
    class Idle(Race):
        def phase(self, state):
            yield from ()
            return 1 - state

    assert Game(Idle()).ending == "stalemate"


def test_a_long_game_replays():
    game = Game(Race(goal=5000)).replay([Answer("stride", (1,))] * 5000)
    assert (game.ending, len(game.log)) == ("win", 10000)


def test_the_win_chance_the_middle_of_a_round():
    struck = play(Hero(9, 20, 7), Enemy(13, 3)).roll(1)
    saved = win_chance(struck.roll("1 1"), "win")
    assert win_chance(struck, "win") == pytest.approx(saved * 21 / 36)
    assert saved > 0
