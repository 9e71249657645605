from dataclasses import replace

import pytest

from rules import dever, one_hero
from rules.core.work import finish
from rules.studies.leverage import weigh
from tests.studies.fights import ADAPTERS, FIGHTS, success


def changes(system, fight=None):
    return dict(finish(weigh(ADAPTERS[system], fight or FIGHTS[system])).levers)


@pytest.mark.parametrize("system", ADAPTERS)
def test_every_switch_is_weighed_and_the_largest_comes_first(system):
    fight, found = FIGHTS[system], changes(system)
    for switch in fight.rulings.switches():
        for option in switch.options[1:]:
            switched = replace(fight, rulings=type(fight.rulings)(**{switch.id: option.value}))
            expected = float(success(switched) - success(fight))
            assert found[switch.question][option.label] == pytest.approx(expected, abs=1e-12)
    reaches = [max(map(abs, each.values())) for each in found.values()]
    assert reaches == sorted(reaches, reverse=True)
    assert reaches[0] > 0


@pytest.mark.parametrize(
    ("system", "name"),
    [
        ("dever", "What does LUCK save you from?"),
        ("one_hero", "Can you roll Fray after a miss?"),
        ("one_hero", "Recover, now 1d4"),
        ("everhammer", "What does it cost to run from Extreme to Engaged in one turn?"),
    ],
)
def test_what_cannot_matter_shows_zero(system, name):
    assert set(changes(system)[name].values()) == {0}


def test_the_same_switch_matters_in_another_fight():
    outmatched = replace(FIGHTS["dever"], hero=dever.Hero(6, 12, luck=12))
    outmatched = replace(
        outmatched, enemies=(dever.Enemy(10, 3),), rulings=dever.Rulings(enemy_falls_first=True)
    )
    assert min(changes("dever", outmatched)["What does LUCK save you from?"].values()) > 0


def test_a_switch_already_thrown_is_offered_back():
    thrown = replace(FIGHTS["dever"], rulings=dever.Rulings(enemy_falls_first=True))
    (change,) = changes("dever", thrown)["Can both sides die in the same round?"].items()
    assert change == ("Yes, the blows land together", pytest.approx(-0.10957, abs=1e-5))


def test_a_house_number_is_turned_both_ways():
    fight = FIGHTS["one_hero"]
    expected = [
        float(success(replace(fight, tables=one_hero.Tables(guard=guard))) - success(fight))
        for guard in ((1, -1, -3, -5), (3, 1, -1, -3))
    ]
    found = changes("one_hero")["Guard, for every rank"]
    assert list(found.values()) == pytest.approx(expected)


def test_a_number_at_its_limit_is_turned_one_way():
    fight = replace(FIGHTS["one_hero"], hero=one_hero.Hero(18, 18, 18, hp=1, fray_die=12))
    found = finish(weigh(ADAPTERS["one_hero"], fight))
    turns = {name: list(each) for name, each in found.levers}
    assert turns["Your HP, now 1"] == ["One more"]
    assert (turns["The Fray Die, now d12"], found.edge_gain) == (["d10"], None)
