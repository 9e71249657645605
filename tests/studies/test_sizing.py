from dataclasses import replace

import pytest

from rules import RulesError, dever, everhammer
from rules.core.work import finish
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.solving import field_graph
from rules.studies.sizing import size
from tests.studies.fights import ADAPTERS, FIGHTS, success


@pytest.mark.slow
@pytest.mark.parametrize("target", [0.3, 0.8])
@pytest.mark.parametrize("system", ADAPTERS)
def test_each_offer_has_the_odds_shown(system, target):
    offers, reached = finish(size(ADAPTERS[system], FIGHTS[system], target))
    chances = [float(success(offer.fight)) for offer in offers]
    assert [offer.odds.success for offer in offers] == pytest.approx(chances, abs=1e-12)
    misses = [abs(chance - target) for chance in chances]
    assert misses == sorted(misses)
    assert reached == (misses[0] <= 0.05)
    assert len({offer.fight for offer in offers}) == len(offers) > 1


@pytest.mark.parametrize("target", [0.02, 0.5, 0.67, 0.99])
@pytest.mark.parametrize("system", ["dever", "duel", "roll"])
def test_the_search_finds_what_trying_every_rung_does(system, target):
    adapter, fight = ADAPTERS[system], FIGHTS[system]
    every = (
        finish(adapter.odds(each))
        for fights in adapter.fights_by_difficulty(fight)
        for each in fights
    )
    nearest = finish(size(adapter, fight, target)).offers[0]
    assert abs(nearest.odds.success - target) == min(abs(p.success - target) for p in every)


def test_a_target_out_of_reach_says_so():
    giant = replace(FIGHTS["dever"], hero=dever.Hero(18, 40))
    offers, reached = finish(size(ADAPTERS["dever"], giant, 0.2))
    assert (reached, offers[0].fight.enemies) == (False, (dever.Enemy(18, 40, name="Foe"),))


def test_the_cost_of_a_win():
    assert finish(ADAPTERS["dever"].odds(FIGHTS["dever"])).cost == "6.7 STAMINA in an average win"
    last_wounds = replace(FIGHTS["duel"], attacker_wounds=1)
    assert finish(ADAPTERS["duel"].odds(last_wounds)).cost == "0.0 wounds in an average win"


def test_a_mix_too_large_to_solve_is_passed_over(monkeypatch):
    monkeypatch.setattr(field_graph, "MAX_FIELDS", 150)
    offers, _ = finish(size(OneHeroAdapter(), FIGHTS["one_hero"], 0.05))
    assert max(len(offer.fight.enemies) for offer in offers) <= 2
    monkeypatch.setattr(field_graph, "MAX_FIELDS", 0)
    with pytest.raises(RulesError, match="too large to solve"):
        finish(size(OneHeroAdapter(), FIGHTS["one_hero"], 0.5))


def test_counted_dice_have_no_difficulty():
    with pytest.raises(RulesError, match="no difficulty to change"):
        finish(size(ADAPTERS["roll"], replace(FIGHTS["roll"], dice=everhammer.Pool(3)), 0.5))
