from collections import Counter
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError, everhammer
from rules.everhammer import READY, Character, Rulings, advice
from tests.everhammer import oracle

scores = st.integers(1, 3)
specialties = st.sampled_from([{}, {"fire": "Sword"}])
heroes = st.builds(Character, st.just("Hero"), scores, scores, specialties=specialties)
foes = st.builds(
    Character, st.just("Foe"), scores, scores, rank=st.just("npc"), take_out=st.integers(0, 4)
)
ENDINGS = ("win", "lose", "undecided")


@pytest.mark.slow
@settings(max_examples=20)
@given(heroes, foes, st.integers(1, 4), st.integers(0, 4), st.booleans())
def test_the_two_races_equal_one_chain_in_icepool(hero, foe, rounds, fatigue, cancel):
    ruled = Rulings(eagles_cancel_skulls=cancel)
    odds = everhammer.fight_odds(hero, foe, ruled, rounds=rounds, hero_fatigue=fatigue)
    expected = oracle.one_on_one(hero, foe, rounds, fatigue=fatigue, cancel=cancel)
    assert [odds.chance(name) for name in ENDINGS] == expected


@pytest.mark.slow
def test_seeded_fights_in_the_tracker_agree_with_the_odds():
    hero = Character("Hero", 3, 2, specialties={"fire": "Sword"})
    foe = Character("Foe", 3, 1, rank="npc", take_out=3)
    fights, rounds, seen = 500, 5, Counter()
    for seed in range(fights):  # With the table's own decks, the cards have no effects.
        game = everhammer.play([hero], [foe], Rulings(own_decks="all"), start="engaged", seed=seed)
        while not game.state.day and game.round <= rounds:
            game = game.roll() if game.next_roll else game.choose(attack_or_end(game))
        seen["undecided" if not game.state.day else "lose" if game.state.is_out(0) else "win"] += 1
    odds = everhammer.fight_odds(hero, foe, rounds=rounds)
    for name in ENDINGS:
        p = odds.chance(name)
        assert abs(seen[name] / fights - p) <= 4 * sqrt(p * (1 - p) / fights)


def attack_or_end(game):
    return next((each for each in game.choice.options if each.startswith("attack")), "end_turn")


def test_mental_attacks_wear_down_water_unless_switched():
    hero, foe = Character("Hero", air=5), Character("Foe", earth=9, water=1, rank="npc")

    def wins(**switches):
        odds = everhammer.fight_odds(hero, foe, Rulings(**switches), rounds=4, hero_uses="air")
        return odds.chance("win")

    assert wins() > 0.5
    assert wins(disorders_count_as_wounds=True) == 0


def test_the_advice_goes_for_the_weak_spot():
    def advised(hero, foe):
        return advice.best(advice.odds_by_trait(READY[hero], READY[foe], Rulings())).trait

    assert advised("Brannoch", "Pale Advocate") == "fire"
    assert advised("Brannoch", "Bog Troll") == "air"
    assert advised("Isaude", "Bog Troll") in {"air", "magic"}


def test_limits():
    hero, foe = READY["Brannoch"], READY["Cutpurse"]
    with pytest.raises(RulesError, match="rounds must be a whole number from 1 to 20"):
        everhammer.fight_odds(hero, foe, rounds=21)
    with pytest.raises(RulesError, match=r"What Brannoch attacks with must be .* not 'magic'"):
        everhammer.fight_odds(hero, foe, hero_uses="magic")
