"""Loops inside a phase."""

import random
import sys
from fractions import Fraction
from itertools import count

import icepool
import pytest

from rules import RulesError, house
from rules.core.house import positions, snapshot, solving
from rules.core.odds import Odds
from rules.core.solver import graph, solve
from tests.house.systems import (
    chance,
    count_for_ever,
    die,
    exploding,
    reroll_ties,
    shot,
    system,
    verdict,
)


def test_rerolling_ties_is_exact():
    odds = house.odds(system(reroll_ties))
    assert odds.chance("win") == Fraction(27, 42)
    assert odds.mean_rolls == Fraction(2 * 48, 42)
    assert odds.tolerance == 0
    assert "exact" not in repr(odds)


def test_what_the_last_turn_of_a_loop_left_behind_makes_no_new_positions(monkeypatch):
    monkeypatch.setattr(graph, "MAX_POSITIONS", 25)
    assert chance(reroll_ties) == Fraction(27, 42)


def test_a_whole_fight_in_one_phase_equals_a_round_to_a_phase():
    def one_round(scores):
        yield house.NEW_ROUND
        mine, theirs = scores
        bold = (yield from house.Choice("how", "How?", {"bold": "", "wary": ""})) == "bold"
        if (theirs := theirs - (yield from die(3 + bold, "mine")) + 1) <= 0:
            return verdict(True)
        mine -= (yield from die(2 + 2 * bold, "theirs")) - 1
        return (mine, theirs) if mine > 0 else verdict(False)

    def every_round(scores):
        while not isinstance(scores, house.Ending):
            scores = yield from one_round(scores)
        return scores

    short, long = (house.odds(system(phase, (5, 6))) for phase in (one_round, every_round))
    assert isinstance(long.chance("win"), Fraction)
    assert (long.chance("win"), long.rounds()) == (short.chance("win"), short.rounds())


def test_a_loop_with_no_way_out_is_a_stalemate():
    def phase(_state):
        while True:
            yield from die(6)

    assert house.odds(system(phase)).chance("stalemate") == 1


@pytest.mark.parametrize("exact", [True, False])
def test_an_exploding_die_is_near_enough_and_says_so(exact):
    odds = house.odds(system(shot), exact=exact)
    low, high = odds.interval("win")
    assert isinstance(odds.chance("win"), float)
    assert odds.tolerance == 1e-12
    assert low < Fraction(5, 36) < high < low + 3e-12
    assert repr(odds) == "win 13.9%, lose 86.1%, not exact but within 1e-12"
    assert "not exact" in odds._repr_html_()
    assert odds.mean_rolls == pytest.approx(6 / 5)
    assert odds.rounds() == pytest.approx({0: 1})


def test_what_was_cut_off_is_never_called_impossible():
    def phase(_state):
        return verdict((yield from exploding()) > 1000)

    odds = house.odds(system(phase))
    assert (odds.in_words("win"), odds.in_words("lose")) == ("<0.1%", ">99.9%")


def test_a_long_loop_that_has_an_end_is_still_exact():
    def phase(_state):
        for _ in range(100):
            if (yield from die(6)) < 6:
                return verdict(False)
        return verdict(True)

    assert chance(phase) == Fraction(1, 6**100)


def test_capping_the_score_makes_an_exploding_die_exact():
    def phase(score):
        while (face := (yield from die(6))) == 6:
            score = min(score + face, 8)
        return verdict(score + face >= 8)

    assert chance(phase) == Fraction(5, 36)


@pytest.mark.slow
def test_opposed_exploding_dice_equal_icepool():
    def phase(_state):
        return verdict((yield from exploding(8)) > (yield from exploding(6)))

    expected = (icepool.d8.explode(depth=25) > icepool.d6.explode(depth=25)).probability(True)
    assert abs(chance(phase) - expected) < 1e-12


@pytest.mark.slow
@pytest.mark.parametrize("side", [1, -1])
def test_a_long_fight_with_choices_equals_its_capped_twin(side):
    """It has thousands of rounds, so a small loss in each would add up."""

    def fight(damage):
        def phase(foe):
            yield house.NEW_ROUND
            sides = yield from house.Choice("die", "Which?", {"4": "d4", "6": "d6"}, side=side)
            dealt = yield from damage(int(sides))
            if (yield from house.Roll("end", "End", [house.Die(3000)], lambda f: f[0] == 1)):
                foe -= dealt
                if foe <= 0 or dealt == 1:
                    return verdict(foe <= 0)
            return foe

        return system(phase, 7)

    def capped(sides):
        score = 0
        while (face := (yield from die(sides))) == sides:
            score = min(score + face, 7)
        return min(score + face, 7)

    near, exact = house.odds(fight(exploding)), house.odds(fight(capped))
    assert (near.tolerance, exact.tolerance) == (1e-12, 0)
    assert abs(near.chance("win") - exact.chance("win")) < 1e-12


# In each of these, what tells two positions apart is not in a plain local variable.


def in_a_sum(_state):
    return verdict((yield from die(3)) + (yield from die(3)) + (yield from die(3)) > 6)


def in_the_prompt(_state):
    sides = yield from die(3)
    return verdict((yield from die(sides)) == 1)


def in_a_reading(_state):
    needs = yield from die(3)
    return verdict((yield from house.Roll("die", "", [house.Die(3)], lambda f, n=needs: f[0] >= n)))


def in_an_iterator(_state):
    for _ in [0, 0, 0, 0]:
        if (yield from die(3)) == 1:
            return verdict(False)
    return verdict(True)


def in_a_closure(score):
    def add(face):
        nonlocal score
        score += face

    for _ in range(4):
        add((yield from die(3)))
    return verdict(score > 8)


def in_a_shared_list(_state):
    first = []
    second = first if (yield from die(2)) == 1 else []
    yield from die(2)
    first.append((yield from die(2)))
    return verdict(second)


def in_a_type(_state):
    one = (1, 1.0, True)[(yield from die(3)) - 1]
    yield from die(3)
    return verdict(str(one) == "1")


def in_a_handler(_state):
    kept = yield from die(3)
    try:
        kept = 1 / ((yield from die(3)) - 1)
    except ZeroDivisionError:
        return verdict(kept == 3)
    return verdict(False)


def in_locals(_state):
    _kept = yield from die(3)
    yield from die(3)
    return verdict(locals()["_kept"] == 3)


def in_a_counter(_state):
    turns = count()
    for _ in range((yield from die(3))):
        next(turns)
    yield from die(3)
    return verdict(next(turns) == 2)


def in_a_generator(_state):
    numbers = (n for n in (0, 0, 0, 1))
    for _ in range((yield from die(3))):
        next(numbers)
    yield from die(3)
    return verdict(next(numbers))


def in_an_opaque_object(_state):
    view = memoryview(bytes([(yield from die(3))]))
    yield from die(3)
    return verdict(view[0] == 3)


class Tally:
    score = 0


def in_an_object(_state):
    tally = Tally()
    for _ in range(3):
        tally.score += yield from die(3)
    return verdict(tally.score > 6)


def in_a_class(_state):
    Tally.last = yield from die(3)
    yield from die(3)
    return verdict(Tally.last == 3)


LAST = [0]


def in_a_global(_state):
    LAST[0] = yield from die(3)
    yield from die(3)
    return verdict(LAST[0] == 3)


def every_path_apart(phase):
    setup = system(phase)
    return Odds(setup, solve(setup, worth=lambda end: end.name == "win"), exact=True)


@pytest.mark.parametrize(
    "phase", [each for name, each in [*globals().items()] if name[:3] == "in_"]
)
def test_positions_that_differ_are_never_merged(phase):
    assert 0 < chance(phase) == every_path_apart(phase).chance("win") < 1


def random_phase(seed):
    """Nested loops and branches over three variables, some of which die on the way."""
    pick = random.Random(seed).choice

    def value():
        roll = f"(yield from die({pick(['2', '1 + a % 2', '2 - b % 2'])}))"
        return pick(
            ["a", "b", "c", "1", roll, f"{pick('abc')} + {roll}", f"{roll} * {pick('abc')}"]
        )

    def block(depth):
        for _ in range(2):
            head = pick(
                [None, None, f"if {value()} % 2:", "for _ in (0, 0):", "for c in range(2):"]
            )
            if head and depth:
                yield head
                yield from ("    " + line for line in block(depth - 1))
            else:
                yield f"{pick('abc')} = {value()}"

    body = ["a = b = c = yield from die(3)", *block(2), "a += yield from die(2)"]
    names = {"die": die, "verdict": verdict, "__name__": "random_phase"}
    lines = ["def phase(_):", *body, f"return verdict((a + {value()}) % 3)"]
    exec("\n    ".join(lines), names)
    return names["phase"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_merging_changes_no_answer(seed):
    merged, apart = house.odds(system(random_phase(seed))), every_path_apart(random_phase(seed))
    assert (merged.chance("win"), merged.mean_rolls) == (apart.chance("win"), apart.mean_rolls)


def test_a_python_that_hides_working_values_still_gets_an_honest_answer(monkeypatch):
    def phase(_state):
        while (face := (yield from die(3))) == 3:
            pass
        return verdict(face == 1)

    monkeypatch.setattr(snapshot, "_sees_working_values", lambda: False)
    odds = house.odds(system(phase))
    assert 0 < abs(odds.chance("win") - 1 / 2) < odds.tolerance


def test_a_loop_that_is_merged_late_is_still_exact(monkeypatch):
    monkeypatch.setattr(positions, "_MAX_IN_VAIN", 0)
    assert chance(reroll_ties) == Fraction(27, 42)


def wander(place):
    while place >= 0:
        place += 1 if (yield from die(2)) == 1 else -1
    return verdict(True)


def dither(score):
    while (yield from house.Choice("more", "More?", {"yes": "Yes", "no": "No"})) == "yes":
        score += 1
    return verdict(score > 3)


def remember_ties(_state):
    pairs = [(0, 0)]
    while pairs[-1][0] == pairs[-1][1]:
        pairs.append(((yield from die(6)), (yield from die(6))))
    return verdict(len(pairs) == 2)


@pytest.mark.slow
@pytest.mark.parametrize("phase", [count_for_ever, wander, dither, remember_ties])
def test_a_loop_that_cannot_be_solved_is_refused_after_little_work(phase, monkeypatch):
    budgets = []

    def budget(limit, make=solving.Budget):
        budgets.append(make(limit))
        return budgets[-1]

    monkeypatch.setattr(solving, "Budget", budget)
    with pytest.raises(RulesError, match=r"A loop in a phase .* score = min\(score, 20\)"):
        chance(phase)
    assert sum(each.spent for each in budgets) < 600_000


def spin(_state):
    face = yield from die(6)
    while face == 6:
        face += 0
    return verdict(True)


def spin_on_one_line(_state):
    yield from die(6)
    while True: pass  # noqa: E701  # fmt: skip


def chatter(_state):
    yield from die(6)
    while True:
        yield house.say("And again.")


@pytest.mark.slow
@pytest.mark.parametrize("use", [house.odds, lambda rules: house.play(rules).roll(6)])
@pytest.mark.parametrize(
    ("phase", "cause"),
    [
        (spin, "spin ran .* roll them again inside it"),
        (spin_on_one_line, "without yielding"),
        (chatter, "without a Roll or a Choice"),
    ],
)
def test_a_loop_that_never_asks_is_refused(use, phase, cause):
    hook = sys.gettrace()
    with pytest.raises(RulesError, match=cause):
        use(system(phase))
    assert sys.gettrace() is hook


@pytest.mark.slow
def test_an_oversized_system_is_refused_before_most_of_its_rolls_are_followed(monkeypatch):
    def phase(scores):
        mine, theirs = scores[0] - (yield from die(20, "a")), scores[1] - (yield from die(20, "b"))
        return (mine, theirs) if min(mine, theirs) > 0 else verdict(mine > 0)

    monkeypatch.setattr(graph, "MAX_POSITIONS", 20_000)
    monkeypatch.setattr(solving, "UTMOST", 20_000 * 12)  # Following them all takes over 60 each.
    with pytest.raises(RulesError, match=r"more than 20,000 positions.* only grows"):
        chance(phase, (200, 200))


@pytest.mark.slow
def test_a_system_at_the_limit_is_solved(monkeypatch):
    def phase(distance):
        yield from house.Choice("on", "On?", {"on": "On", "stop": "Stop"}, usual="on")
        distance += yield from die(2)
        return distance if distance < 3000 else verdict(distance == 3000)

    monkeypatch.setattr(graph, "MAX_POSITIONS", 3002)
    assert house.odds(system(phase), exact=False).chance("win") == pytest.approx(2 / 3)


@pytest.mark.slow
def test_too_tangled_a_system_is_refused():
    def phase(place):
        way = yield from die(4)
        x, y = place[0] + (way == 1) - (way == 2), place[1] + (way == 3) - (way == 4)
        return (x, y) if 0 < x < 80 and 0 < y < 80 else verdict(x == 0)

    with pytest.raises(RulesError, match=r"lead back to each other.* exact=False"):
        chance(phase, (40, 40))
