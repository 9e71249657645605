from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules import RulesError
from rules.core.odds import Odds
from rules.core.solver import graph, solve
from tests.core.toys import Board, Race


@st.composite
def boards(draw, sides):
    size = draw(st.integers(1, 5))
    target = st.integers(0, size - 1) | st.sampled_from(["win", "draw", "lose"])
    square = st.tuples(st.sampled_from(sides), st.lists(target, min_size=2, max_size=3).map(tuple))
    return Board(tuple(draw(square) for _ in range(size)))


def odds_of(board, *, exact=True, **options):
    return Odds(board, solve(board, exact=exact, **options), exact=exact)


def test_a_loop_of_two_squares():
    # x = 1/2 + y/2 and y = x/3, so x = 3/5.
    odds = odds_of(Board(((0, ("win", 1)), (0, (0, "lose", "lose")))))
    assert odds.chance("win") == Fraction(3, 5)
    assert odds.mean_rounds == odds.mean_rolls == Fraction(9, 5)
    assert odds.rounds(2) == {1: Fraction(1, 2), 2: Fraction(1, 3), 3: Fraction(1, 6)}


def test_a_loop_with_no_way_out_is_a_stalemate():
    odds = odds_of(Board(((0, ("win", 1)), (0, (2, 2)), (0, (1, 1)))))
    assert odds.chance("stalemate") == Fraction(1, 2)
    assert odds.rounds() == {1: 1}


@given(boards(sides=[0]))
def test_loops_equal_icepool(board):
    odds = odds_of(board)
    assert sum(map(odds.chance, board.endings)) == 1
    if odds.chance("stalemate"):
        return  # icepool has no answer for a fight that cannot end.

    def step(at):
        return icepool.Die([str(t) for t in board.squares[int(at)][1]]) if at.isdigit() else at

    final = icepool.map(step, icepool.Die(["0"]), repeat="inf", star=False)
    for ending in ("win", "draw", "lose"):
        assert odds.chance(ending) == final.probability(ending)


@settings(max_examples=400)
@given(boards(sides=[0, 1, -1]), st.sampled_from([0, 1, 2, 3, 4]))
@example(Board(((1, (1, 0)), (0, ("win", "lose")))), 3)  # Waiting for ever beats the gamble.
@example(Board(((-1, (1, 0)), (0, ("win", "lose")))), 0)
def test_best_play_equals_trying_every_pair_of_plans(board, stalemate):
    worths = {"lose": 0, "draw": 2, "win": 4, "stalemate": stalemate}

    def value(**options):
        odds = odds_of(board, **options)
        return sum(worth * odds.chance(name) for name, worth in worths.items())

    def plans(side):
        own = {n: len(targets) for n, (who, targets) in enumerate(board.squares) if who == side}
        return [dict(zip(own, ways, strict=True)) for ways in product(*map(range, own.values()))]

    def fixed(plan):
        return value(tactic=lambda position, choice: str(plan[position.state]))

    expected = max(min(fixed(mine | theirs) for theirs in plans(-1)) for mine in plans(1))
    assert value(worth=lambda ending: worths[ending.name]) == expected
    assert value(worth=lambda ending: worths[ending.name], exact=False) == pytest.approx(expected)


def test_best_play_replies_to_a_tactic():
    board = Board(((1, ("draw", 1)), (-1, ("win", "lose"))))
    worth = lambda ending: ["lose", "stalemate", "draw", "win"].index(ending.name)  # noqa: E731
    careless = lambda position, choice: "0" if choice.side == -1 else None  # noqa: E731
    assert odds_of(board, worth=worth).chance("draw") == 1
    assert odds_of(board, worth=worth, tactic=careless).chance("win") == 1


def test_an_open_choice_needs_a_worth():
    with pytest.raises(TypeError, match="needs a worth"):
        solve(Board(((1, ("win", "lose")),)))


@pytest.mark.slow
def test_a_fight_far_deeper_than_the_stack():
    race = Race(goal=5000)
    assert odds_of(race, exact=False).chance("win") == 1


def test_too_many_positions_are_refused(monkeypatch):
    monkeypatch.setattr(graph, "MAX_POSITIONS", 50)
    with pytest.raises(RulesError, match="more than 50 positions"):
        solve(Race(goal=10**9))
