import random
from statistics import mean

import pytest

from rules import dever, duel, one_hero
from rules.core.game import Game
from rules.core.work import finish
from rules.one_hero import stages, tactics
from rules.studies.comparison import CONTENDERS

SYSTEMS = {each.name: each for each in CONTENDERS}


def test_the_even_fights_agree_with_the_public_odds():
    public = {
        "Dever": (dever.odds(dever.Hero(9, 12, 9), dever.Enemy(10, 12)), "win"),
        "One Hero": (one_hero.odds(one_hero.MIRA, one_hero.WARDEN, exact=False), "win"),
        "Duel": (duel.odds(), "attacker"),
    }
    for name, (odds, win) in public.items():
        bout = finish(SYSTEMS[name].bout(0))
        expected = odds.chance(win), odds.mean_rounds, odds.mean_rolls
        assert (bout.success, bout.rounds, bout.rolls) == pytest.approx(list(map(float, expected)))


def test_every_dever_round_draws_blood_and_asks_one_question():
    bout = finish(SYSTEMS["Dever"].bout(0))
    assert (bout.quiet_share, bout.decisions) == (0, pytest.approx(bout.rounds))
    assert (bout.both_fall, bout.edge) == pytest.approx((0.1096, 0.4087), abs=1e-4)


def played(fight, pick, health, seed):
    game, decisions, bloody = Game(fight, seed), 0, set()
    while not game.ending:
        before = game
        if game.choice:
            decisions += game.choice.side == 1
            game = game.choose(pick(game))
        else:
            game = game.roll()
        if health(game.state) < health(before.state):
            bloody.add(before.round)
    return decisions, game.round - len(bloody)


def test_decisions_and_quiet_rounds_against_played_duels():
    fight = SYSTEMS["Duel"].even
    runs = [
        played(fight, lambda game: fight.plan.move(game.state), lambda at: sum(at.wounds), seed)
        for seed in range(1500)
    ]
    counted = SYSTEMS["Duel"].count(fight)
    expected = counted.decisions, counted.quiet_rounds
    assert list(map(mean, zip(*runs, strict=True))) == pytest.approx(expected, abs=0.08)


def test_decisions_and_quiet_rounds_against_played_one_hero_fights():
    fight = SYSTEMS["One Hero"].even

    def pick(game):
        field = game.state.field
        return tactics.attack(fight, field, stages.DECISIONS[field.turn.stage](fight, field))

    runs = [played(fight, pick, lambda at: at.hp + sum(at.enemy_hp), seed) for seed in range(300)]
    counted = SYSTEMS["One Hero"].count(fight)
    expected = counted.decisions, counted.quiet_rounds
    assert list(map(mean, zip(*runs, strict=True))) == pytest.approx(expected, rel=0.1)


BLUE, YELLOW, BLACK = "hhhhee..", ("h", "+", "e", "e", "", ""), "xxs..."
PURPLE = ("x", "x", "xx", "xx", "s", "ss", "", "")


def everhammer_fight(roll):
    """Twins with 4 in everything and a specialty: rounds, rolls, turns, quiet rounds, wounds."""
    hammers = [sum(roll(BLUE) == "h" for _ in range(4)) for _ in range(2)]
    wounds, fatigue, turns, quiet = [0, 0], [0, 0], [0, 0], 0
    for number in range(1, 21):
        before = sum(wounds)
        for who in (0, 1) if hammers[0] >= hammers[1] else (1, 0):
            dice = [BLUE] * 4 + [PURPLE] + [BLACK] * (3 + max(0, fatigue[who] - 4))
            faces = "".join(map(roll, dice)) + roll(YELLOW)
            while faces.endswith("+"):
                faces = faces[:-1] + "h" + roll(YELLOW)
            net, omens = faces.count("h") - faces.count("x"), faces.count("s") - faces.count("e")
            fatigue[who] = max(0, fatigue[who] + (omens > 0) - (omens < 0))
            wounds[1 - who] += (net >= 1) + (net >= 3)
            turns[who] += 1
            if wounds[1 - who] > 4:
                return number, 2 + sum(turns), turns[0], quiet, None if who else wounds[0]
        quiet += sum(wounds) == before
    return 20, 42, 20, quiet, None


def test_everhammer_against_a_second_implementation():
    roll = random.Random(1).choice
    *counts, costs = zip(*(everhammer_fight(roll) for _ in range(10_000)), strict=True)
    odds = SYSTEMS["Everhammer"].even.odds()
    assert list(map(mean, counts)) == pytest.approx(list(odds.census()), rel=0.03)
    assert mean(c for c in costs if c is not None) == pytest.approx(odds.cost_of_win, rel=0.03)


@pytest.mark.parametrize(
    ("target", "points"), [(0.8, [1, 3, 1, 4]), (0.5, [1, 1, 1, 1]), (0.05, [-1, -5, -2, -2])]
)
def test_the_uneven_fight_is_the_nearest_that_is_not_the_even_one(target, points):
    assert [finish(each.uneven(target)).points for each in CONTENDERS] == points
