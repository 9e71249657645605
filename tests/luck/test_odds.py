from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import luck
from rules.core.solver import solve
from rules.luck import TABLE, Rulings, Scene
from rules.luck_effects.grades import GRADES
from tests.luck import oracle
from tests.luck.strategies import WAYS, rulings, scenes

VERDICTS = ("lucky", "unlucky", "nothing")


def by_entry(odds):
    chances = {(v, n): p for v in VERDICTS[:2] for n, p in odds.entries(v).items()}
    return chances | ({("nothing", 0): p} if (p := odds.chance("nothing")) else {})


@pytest.mark.parametrize(
    ("test", "sixths"),
    list(zip(WAYS, ["330", "222", "114", "330", "330", "510", "510"], strict=True)),
)
def test_the_seven_ways(test, sixths):
    odds = luck.odds(rulings=Rulings(test=test), score=9)
    assert [odds.chance(verdict) for verdict in VERDICTS] == [Fraction(int(n), 6) for n in sixths]


@given(scenes, rulings, st.integers(2, 101), st.integers(0, 13))
def test_against_icepool(scene, switches, die, score):
    expected = oracle.trial(
        TABLE, scene, switches.test, ten=switches.original_ten, sides=die, score=score
    )
    assert by_entry(luck.odds(scene, switches, die=die, score=score)) == expected


@settings(max_examples=15)
@given(scenes, rulings, st.integers(2, 7), st.integers(0, 13))
def test_the_odds_are_those_of_the_test_as_it_is_played(scene, switches, die, score):
    odds = luck.odds(scene, switches, die=die, score=score)
    played, kinds = Counter(), Counter()
    setup = luck.play(scene, switches, die=die, score=score).setup
    for ending, chance in solve(setup).finals.items():
        entry, effect = ending.state.entry, ending.state.effect
        played[ending.name, entry.number if entry else 0] += chance
        for kind in effect.kinds if effect else ():
            kinds[kind, ending.name] += chance
    assert by_entry(odds) == played
    assert {key: odds.effect(*key) for key in kinds} == kinds


def test_the_effects_of_the_original_ten():
    odds = luck.odds(rulings=Rulings(original_ten=True))
    assert odds.effect("to_hit") == Fraction(3, 10)
    assert odds.effect("prone", "unlucky") == Fraction(1, 2 * 10 * 10)
    assert odds.grade("decisive", "lucky") == Fraction(3, 20)


@pytest.mark.parametrize("test", ["halves", "odd_even"])
def test_on_one_d100_only_the_short_table_lets_an_entry_fall_both_ways(test):
    def both_ways(*, ten):
        odds = luck.odds(rulings=Rulings(test=test, original_ten=ten))
        return len(odds.entries("lucky").keys() & odds.entries("unlucky").keys())

    assert (both_ways(ten=False), both_ways(ten=True)) == (0, 10)


@given(scenes, rulings)
def test_a_scene_never_changes_the_luck(scene, switches):
    odds = luck.odds(scene, switches)
    assert odds.chance("lucky") == luck.odds(rulings=switches).chance("lucky")
    assert sum(map(odds.grade, GRADES)) == odds.chance("lucky", "unlucky")


def test_the_narrowest_scenes_still_offer_every_grade():
    for kind in ("beast", "thing"):
        scene = Scene(indoors=True, dark=True, foe_kind=kind, foe_unarmed=True, foe_unarmoured=True)
        for test in ("any_die", "halves", "odd_even"):
            odds = luck.odds(scene, Rulings(test=test))
            assert all(odds.grade(grade, side) for grade in GRADES for side in VERDICTS[:2])


def test_floats_and_printing():
    odds = luck.odds(rulings=Rulings(test="thirds"), exact=False)
    assert (odds.chance("lucky"), type(odds.effect("prone"))) == (1 / 3, float)
    assert repr(odds) == "lucky 33.3%, unlucky 33.3%, nothing 33.3%"


@given(st.integers(0, 24), st.integers(1, 12), st.booleans())
def test_a_run_against_icepool(score, fights, recovers):
    run = luck.run_of_fights(score, fights, "recovering" if recovers else "wearing")
    assert len(run) == fights
    assert (run[-1].lucky, run[-1].scores) == oracle.run(score, fights, recovers=recovers)


@pytest.mark.parametrize("score", [0, 7, 12])
def test_luck_that_recovers_forgets_where_it_began(score):
    *_, odd, even = luck.run_of_fights(score, 60, "recovering")
    assert float(odd.lucky + even.lucky) / 2 == pytest.approx(0.5)
