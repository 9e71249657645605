import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError, everhammer
from rules.core.game import Game
from rules.everhammer import READY, Pool, Power, Rulings
from rules.everhammer.cards.injury import Injury
from rules.everhammer.content import CARDS
from rules.everhammer.ranges import BANDS
from rules.everhammer.tracker import actions
from rules.everhammer.tracker.encounter import encounter
from tests.everhammer.table import (
    ASH,
    ASH_AT,
    BRYN,
    BRYN_AT,
    OGRE,
    OGRE_AT,
    after_the_fight,
    ashs_turn,
    fight,
    fighter,
    following,
    play,
    pool,
    roll,
)

CUT, WORRY = Injury("Cut"), Injury("Worry")


def acting(game):
    return fighter(game, game.state.turn.who).name


def test_slots_belong_to_the_team_and_henchmen_share_one():
    game = fight()
    for hammers in (0, 2, 2, 1):  # Ash, Bryn, the ogre, and one roll for both rats.
        game = roll(game, hammer=hammers)
    assert game.state.slots == ((2, "party"), (2, "foes"), (1, "foes"), (0, "party"))

    order = [acting(game := game.choose("who:0"))]  # Ash takes the slot that Bryn rolled.
    game = play(game, "end_turn", "who:3")
    for _ in range(4):
        order.append(acting(game))
        game = game.choose("end_turn")
    assert order == ["Ash", "Rat 1", "Rat 2", "Ogre", "Bryn"]
    assert (game.round, game.choice.id) == (2, "slot")


@pytest.mark.parametrize(
    ("opening", "switches", "blue"),
    [
        ("melee", {}, 4),
        ("ambush", {}, 2),
        ("social", {}, 3),
        ("social", {"social_initiative": "fire"}, 4),
    ],
)
def test_the_element_for_initiative(opening, switches, blue):
    assert pool(fight(opening=opening, **switches)) == Pool(blue=blue)


@pytest.mark.parametrize(
    ("start", "switches", "fatigue"),
    [
        ("close", {}, 0),
        ("medium", {}, 1),
        ("long", {}, 3),
        ("extreme", {}, 6),
        ("extreme", {"dash_costs_seven": True}, 7),
        ("long", {"dash_costs_seven": True}, 3),
    ],
)
def test_closing_to_engaged(start, switches, fatigue):
    game = ashs_turn(start=start, **switches).choose("engage:2")
    assert fighter(game).fatigue == fatigue
    assert [BANDS[game.state.band(ASH_AT, foe)] for foe in (2, 3)] == ["engaged", "close"]


def test_going_band_by_band_costs_the_same_as_one_dash():
    game = ashs_turn(start="extreme")
    for band in ("long", "medium", "close"):
        game = play(game, "more:manoeuvre", "towards:2")
        assert BANDS[game.state.band(ASH_AT, OGRE_AT)] == band
    assert fighter(game.choose("engage:2")).fatigue == 6


def test_falling_back_must_disengage_first():
    game = play(ashs_turn(), "more:manoeuvre", "away:2")
    assert (BANDS[game.state.band(ASH_AT, OGRE_AT)], fighter(game).fatigue) == ("medium", 1)


def test_an_attack_must_reach():
    assert "attack:2" not in ashs_turn(start="long").choice.options
    flare = ashs_turn(start="medium").choose("attack:2")
    assert pool(flare) == Pool(blue=4, yellow=2, white=1, black=2, purple=1)
    assert "add:power0" not in flare.choice.options


def test_a_weapons_range_serves_physical_attacks_and_a_voice_serves_a_war_of_words():
    archer = {ASH_AT: {"character": replace(ASH, reach="long")}}
    options = ashs_turn(archer, start="long").choose("attack:2").choice.options
    assert [each for each in options if "trait" in each] == ["trait:earth"]
    taunt = ashs_turn(start="close", opening="social").choose("attack:2")
    assert pool(taunt) == Pool(blue=3, black=2, purple=1)


def test_fighters_are_never_given_the_same_name():
    foes = [OGRE, OGRE, replace(OGRE, name="Ogre 1")]
    names = [each.name for each in everhammer.play([ASH], foes).state.fighters]
    assert names == ["Ash", "Ogre 2", "Ogre 3", "Ogre 1"]


def test_a_healing_roll_may_take_a_specialty_and_the_gm_may_take_a_card_away():
    tough = replace(ASH, specialties={"earth": "Shrugging it off"})
    game = after_the_fight({ASH_AT: {"character": tough, "wounds": (CUT,)}})
    assert pool(play(game, "heal0:wound", "add:specialty")).yellow == 1
    assert "heal0:wound" in play(game, "heal0:wound", "back").choice.options
    assert not fighter(play(game, "more:call", "card:remove", "who:0")).wounds


def test_sitting_out_a_fight_heals_nothing():
    first = after_the_fight({ASH_AT: {"wounds": (CUT,)}}).state
    without_ash = Game(following(encounter([BRYN], [OGRE]), first))
    second = play(roll(roll(without_ash)), "more:call", "end:fight").state
    assert following(fight().setup, second).start.fighters[ASH_AT].wounds == (CUT,)


def test_declaring_an_attack():
    game = ashs_turn().choose("attack:2")
    assert pool(game) == Pool(blue=4, yellow=1, black=2, purple=1)
    changed = play(game, "trait:water", "add:free_power", "add:power0")
    assert pool(changed) == Pool(blue=2, yellow=1, white=2, purple=1)
    assert game.choose("back").state.turn.has_action


def test_toggling_a_defensive_power_ten_times_leaves_the_pool_unchanged():
    armoured = replace(OGRE, powers=(Power("Hide", major=1, use="defence"),))
    game = ashs_turn({OGRE_AT: {"character": armoured}}).choose("attack:2")
    assert pool(game) == Pool(blue=4, yellow=1, black=1, purple=3)
    assert pool(game.choose("gm:defence0")) == Pool(blue=4, yellow=1, black=2, purple=1)
    assert pool(play(game, *["gm:defence0"] * 10)) == pool(game)


@pytest.mark.parametrize(
    ("hammers", "swords", "wounds"), [(1, 1, 0), (1, 0, 1), (4, 2, 1), (3, 0, 2)]
)
def test_damage(hammers, swords, wounds):
    game = roll(ashs_turn().choose("attack:2"), hammer=hammers, swords=swords)
    assert len(fighter(game, OGRE_AT).wounds) == wounds
    assert not any(option.startswith("attack") for option in game.choice.options)


def test_a_fighter_is_out_with_more_wounds_than_earth():
    def is_out(wounds):
        game = ashs_turn({OGRE_AT: {"wounds": (CUT,) * wounds}}).choose("attack:2")
        return roll(game, hammer=1).state.is_out(OGRE_AT)

    assert (is_out(1), is_out(2)) == (False, True)


def test_mental_attacks_deal_disorders():
    def hit(*changes, **switches):
        game = play(ashs_turn(**switches), "attack:2", *changes)
        return roll(game, hammer=3).state

    assert (
        len(hit("trait:air").fighters[OGRE_AT].disorders),
        hit("trait:air").is_out(OGRE_AT),
    ) == (2, True)
    assert not hit("trait:air", disorders_count_as_wounds=True).is_out(OGRE_AT)
    assert len(hit("gm:kind").fighters[OGRE_AT].disorders) == 2


def test_take_out_lines():
    assert roll(ashs_turn().choose("attack:2"), hammer=4).state.is_out(OGRE_AT)
    assert roll(ashs_turn().choose("attack:3"), hammer=1).state.is_out(3)


def test_a_spell_rolls_magic_against_its_element_at_medium_range():
    game = play(ashs_turn(start="medium"), "end_turn", "attack:2")
    assert pool(game) == Pool(blue=4, black=2, purple=1)
    assert fighter(roll(game, hammer=1), OGRE_AT).disorders


def test_fatigue_over_the_element_adds_black_dice_and_the_symbols_change_it():
    game = ashs_turn({ASH_AT: {"fatigue": 6}}).choose("attack:2")
    assert pool(game).black == 4
    assert fighter(roll(game, eagle=3)).fatigue == 5
    assert fighter(roll(game, skull=3)).fatigue == 7
    assert fighter(roll(game, eagle=1, skull=1)).fatigue == 6


def test_an_assist_helps_one_action():
    game = play(ashs_turn(), "more:manoeuvre", "assist:1")
    assert "assist:1" not in game.choose("more:manoeuvre").choice.options
    game = play(game, "end_turn", "attack:2")
    assert pool(game).white == 1
    assert not fighter(roll(game), BRYN_AT).assisted_by


def test_shelter_lasts_until_the_helper_acts_again():
    game = play(ashs_turn(), "more:manoeuvre", "shelter:1", "end_turn", "end_turn", "who:2")
    assert pool(game.choose("attack:1")).black == 2
    game = play(game, *["end_turn"] * 3)
    assert fighter(game, BRYN_AT).sheltered_by
    assert not fighter(game.choose("who:0"), BRYN_AT).sheltered_by


@pytest.mark.parametrize(
    ("faces", "fatigue"),
    [({}, 3), ({"hammer": 1}, 2), ({"eagle": 2}, 2), ({"hammer": 3}, 1), ({"skull": 1}, 4)],
)
def test_assessing_the_situation(faces, fatigue):
    game = play(ashs_turn({ASH_AT: {"fatigue": 3}}), "more:assess")
    assert pool(game) == Pool(blue=3, black=3, purple=1)
    assert fighter(roll(game, **faces)).fatigue == fatigue


def test_assessing_cures_three_at_most_even_at_a_location():
    changes = {ASH_AT: {"fatigue": 5, "character": replace(ASH, earth=6)}}
    game = play(ashs_turn(changes, location="Market Day"), "more:assess")
    assert fighter(roll(game, hammer=4, eagle=2)).fatigue == 2


def test_used_elements_are_remembered():
    def offered(game):
        return actions.assessable(game.state)

    assert offered(ashs_turn(initiative_spends_element=False)) == ["fire", "earth", "air", "water"]
    game = roll(play(ashs_turn(), "attack:2", "trait:air"))
    game = play(game, "end_turn", "end_turn", "who:2", *["end_turn"] * 3, "who:0")
    assert offered(game) == ["earth", "water"]
    assert [each for each in game.choose("more:assess").choice.options if "trait" in each] == [
        "trait:water"
    ]


def test_another_action_is_a_test_against_a_difficulty():
    game = play(ashs_turn(), "more:test", "gm:harder")
    assert pool(game) == Pool(blue=3, black=3, purple=1)
    assert not roll(game, hammer=1).state.turn.has_action


def test_the_gms_call():
    assert fighter(play(ashs_turn(), "more:call", "fatigue:gain", "who:2"), OGRE_AT).fatigue == 1
    assert fighter(play(ashs_turn(), "more:call", "card:disorder", "who:1"), BRYN_AT).disorders
    game = play(ashs_turn(), "more:call", "end:leave", "who:2", "end_turn", "end_turn")
    assert acting(game) == "Rat 1"
    assert play(game, "end_turn", "end_turn").round == 2  # The spare slot is skipped.


def test_the_fight_ends_when_a_side_is_out_and_the_party_sheds_its_highest_element():
    changes = {ASH_AT: {"fatigue": 7}, 3: {"taken_out": True}, 4: {"taken_out": True}}
    game = roll(ashs_turn(changes).choose("attack:2"), hammer=4)
    assert (game.state.outcome, fighter(game).fatigue) == ("The party wins.", 3)


def test_healing_is_once_a_day_of_each_kind_and_one_card_a_success():
    game = after_the_fight({ASH_AT: {"wounds": (CUT, CUT, CUT), "disorders": (WORRY,)}})
    game = game.choose("heal0:wound")
    assert pool(game) == Pool(blue=3, black=2, purple=1)
    game = roll(game, hammer=3).choose("wound:0")
    game = roll(game.choose("heal0:disorder"), skull=1)
    assert pool(game.choose("heal0:magic1.1")) == Pool(blue=3, white=1, black=2, purple=1)
    game = roll(game.choose("heal0:magic1.0"), hammer=1).choose("wound:1")
    assert (len(fighter(game).wounds), len(fighter(game).disorders), fighter(game).fatigue) == (
        1,
        1,
        1,
    )
    assert list(game.choice.options) == ["more:next_day", "more:call"]
    game = game.choose("more:next_day")
    assert (len(game.choice.options), fighter(game).fatigue) == (6, 0)


def test_the_next_fight_keeps_wounds_and_refuses_a_party_that_is_out():
    rested = after_the_fight({ASH_AT: {"wounds": (CUT,), "fatigue": 6}}).state
    ash = following(fight().setup, rested).start.fighters[ASH_AT]
    assert (ash.wounds, ash.fatigue, ash.rolled) == ((CUT,), 2, frozenset())
    beaten = fight({who: {"wounds": (CUT,) * 4} for who in (ASH_AT, BRYN_AT)})
    assert beaten.state.outcome == "The party is beaten."
    with pytest.raises(RulesError, match="whole party is still out"):
        following(fight().setup, beaten.state)


@pytest.mark.parametrize(
    ("party", "options", "message"),
    [
        ([], {}, "party must number from 1 to 12, not 0"),
        ([ASH] * 13, {}, "party must number from 1 to 12, not 13"),
        (ASH, {}, "party must be a list"),
        ([ASH], {"start": "near"}, "starting range must be 'engaged', "),
        ([ASH], {"location": "Moon"}, "location must be 'Rope Bridge', "),
    ],
)
def test_a_bad_setup_is_refused(party, options, message):
    with pytest.raises(RulesError, match=message):
        everhammer.play(party, [OGRE], **options)


@pytest.mark.slow
@settings(max_examples=40)
@given(
    st.integers(0, 10**6),
    st.sampled_from(CARDS["locations"]),
    st.sampled_from(BANDS),
    st.booleans(),
)
def test_any_run_of_moves_stays_sound_and_replays(seed, place, start, one_track):
    ready = list(READY.values())
    ruled = Rulings(disorders_count_as_wounds=one_track)
    game = everhammer.play(ready[:3], ready[3:], ruled, start=start, location=place.name, seed=seed)
    whim = random.Random(seed)
    for _ in range(150):
        if game.next_roll and (not game.choice or whim.random() < 0.6):
            game = game.roll()
        else:
            options = list(game.choice.options)
            eager = [each for each in options if each.startswith(("attack", "end_turn"))]
            game = game.choose(whim.choice(eager if eager and whim.random() < 0.6 else options))
        battle = game.state
        held = [card for each in battle.fighters for card in each.wounds + each.disorders]
        assert len(set(held)) == len(held) or len(held) > 24
        assert all(each.fatigue >= 0 for each in battle.fighters)
        assert game.ending is None
        assert battle.day or battle.turn is None or not battle.is_out(battle.turn.who)
    assert Game(game.setup, seed).replay(game.answers).state == game.state
