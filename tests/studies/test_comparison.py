import random
from contextlib import suppress
from functools import cache
from statistics import mean

import pytest
from bs4 import BeautifulSoup

from rules import dever, duel, one_hero
from rules.core.errors import RulesError
from rules.core.game import Game
from rules.core.words import listed, percent, signed
from rules.core.work import finish
from rules.one_hero import stages, tactics
from rules.pages.comparison import compared_systems
from rules.storage.comparison import UNEVEN_TARGETS
from rules.widgets import bench
from tests.widgets.reader import set_controls, shown

SYSTEMS = dict(compared_systems())
TARGETS = range(UNEVEN_TARGETS[0], UNEVEN_TARGETS[1] + 1)


@pytest.mark.slow
def test_the_even_fights_agree_with_the_public_odds():
    public = {
        "Dever": (dever.odds(dever.Hero(9, 12, 9), dever.Enemy(10, 12)), "win"),
        "One Hero": (one_hero.odds(one_hero.MIRA, one_hero.WARDEN, exact=False), "win"),
        "Duel": (duel.odds(), "attacker"),
    }
    for name, (odds, win) in public.items():
        fight = finish(SYSTEMS[name].figures_at(0))
        expected = odds.chance(win), odds.mean_rounds, odds.mean_rolls
        assert (fight.success, fight.rounds, fight.rolls) == pytest.approx(
            list(map(float, expected))
        )


def test_every_dever_round_draws_blood_and_asks_one_question():
    fight = finish(SYSTEMS["Dever"].figures_at(0))
    assert (fight.quiet_share, fight.decisions) == (0, pytest.approx(fight.rounds))
    assert (fight.both_fall, fight.edge) == pytest.approx((0.1096, 0.4087), abs=1e-4)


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


@pytest.mark.slow
def test_decisions_and_quiet_rounds_against_played_duels():
    fight = SYSTEMS["Duel"].even
    runs = [
        played(fight, lambda game: fight.plan.move(game.state), lambda at: sum(at.wounds), seed)
        for seed in range(1500)
    ]
    counted = SYSTEMS["Duel"].count(fight)
    expected = counted.decisions, counted.quiet_rounds
    assert list(map(mean, zip(*runs, strict=True))) == pytest.approx(expected, abs=0.08)


@pytest.mark.slow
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


@pytest.mark.slow
def test_everhammer_against_a_second_implementation():
    roll = random.Random(1).choice
    *counts, costs = zip(*(everhammer_fight(roll) for _ in range(10_000)), strict=True)
    odds = SYSTEMS["Everhammer"].even.odds()
    assert list(map(mean, counts)) == pytest.approx(list(odds.census()), rel=0.03)
    assert mean(c for c in costs if c is not None) == pytest.approx(odds.cost_of_win, rel=0.03)


@cache
def every_legal_fight(name):
    """The chance of success by points of edge, wherever the system allows them."""
    system, chances = SYSTEMS[name], {}
    # A duel is slow to solve, and far past every target long before its wounds reach their limit.
    for points in range(-20, 21):
        with suppress(RulesError):
            fight = system.adapter.with_edge(system.even, points)
            chances[points] = finish(system.adapter.odds(fight)).success
    return chances


def nearest(name, target):
    chances = every_legal_fight(name)
    return min(chances, key=lambda points: abs(chances[points] - target))


@pytest.mark.slow
@pytest.mark.parametrize("name", SYSTEMS)
def test_the_uneven_fight_is_the_nearest_of_all_at_every_target(name):
    chances = every_legal_fight(name)
    for target in TARGETS:
        fight, points = finish(SYSTEMS[name].uneven(target / 100)), nearest(name, target / 100)
        edge = chances[points + 1] - chances[points] if points + 1 in chances else None
        assert (fight.points, fight.success, fight.edge) == (points, chances[points], edge), target


@pytest.mark.slow
@pytest.mark.parametrize(("target", "points"), [(0.5, [0, 0, 0, 0]), (0.95, [2, 4, 2, 9])])
def test_the_nearest_may_be_the_even_fight_or_the_last_legal_one(target, points):
    assert [finish(each.uneven(target)).points for each in SYSTEMS.values()] == points


@pytest.mark.slow
def test_what_the_panel_says_is_true_at_every_target():
    panel = bench.comparison()
    for target in TARGETS:
        set_controls(panel, {"Chance in the uneven fight, in %": target})
        edges = {name: nearest(name, target / 100) for name in SYSTEMS}
        wins = {name: percent(every_legal_fight(name)[edges[name]]) for name in SYSTEMS}
        rolls = {
            name: each.count(each.adapter.with_edge(each.even, edges[name])).rolls
            for name, each in SYSTEMS.items()
        }
        even = [name for name in SYSTEMS if edges[name] == 0]
        at_limit = [name for name in SYSTEMS if edges[name] + 1 not in every_legal_fight(name)]

        quickest, slowest = min(rolls, key=rolls.get), max(rolls, key=rolls.get)
        sentences = [
            f"With the hero's chance as near to {target}% as each system allows, {quickest} is the "
            f"quickest at {rolls[quickest]:.1f} rolls a fight, and {slowest} the slowest at "
            f"{rolls[slowest]:.1f}.",
            *([f"For {listed(even)}, the even fight is already the nearest."] if even else []),
            *(
                f"{name} allows an edge of +{edges[name]} at most, "
                f"and then the hero wins {wins[name]} of the time."
                for name in at_limit
            ),
        ]
        assert panel.headline == " ".join(sentences)

        table = BeautifulSoup(shown(panel), "html.parser").select("table")[1]
        rows = {row.th.text: [td.text for td in row.select("td")] for row in table.select("tr")}
        assert rows["Hero's edge"] == [signed(points) for points in edges.values()]
        assert rows["Hero wins"] == list(wins.values())
        limits = [cell == "At limit" for cell in rows["One more point"]]
        assert limits == [name in at_limit for name in SYSTEMS]
        charted = [bars.name for bars in panel.figures()[-1].data]
        assert charted == [name for name in SYSTEMS if name not in at_limit]
