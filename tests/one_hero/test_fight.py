"""The ten steps, played with chosen dice."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError
from rules.one_hero import (
    BANDIT,
    GOBLIN,
    MIRA,
    OGRE,
    WARDEN,
    ActionTrait,
    Rulings,
    Spell,
    Tables,
    Trait,
    play,
)
from rules.one_hero.fight import ENDINGS
from tests.one_hero import strategies as some

BARE = replace(MIRA, soak=0)
THUG = replace(BANDIT, traits=(), name="Thug")
MISS, SAFE, HIT = 20, 1, 20
WAIT = "use:wait"


def go(game, *moves):
    """Words are options, and the rest are dice."""
    for move in moves:
        game = game.choose(move) if isinstance(move, str) else game.roll(move)
    return game


def needs(game):
    return game.next_roll.reading.target


def bands(game):
    return [foe.band for foe in game.state.field.foes]


def said(game):
    return " ".join(entry.text for entry in game.log)


def test_miras_example_roll_for_roll():
    game = play(MIRA, [GOBLIN, GOBLIN, BANDIT], start="near", surprise="uncertain")
    steps = [
        ([], "surprise", 13, 9),
        (["move:near", "attack:0"], "attack", 16, 11),
        ([], "fray", 3, 5),
        ([], "defence", 13, 15),
        ([], "enemy_damage", None, 3),
        ([], "morale", 11, (14, 6)),
    ]
    for options, roll, target, dice in steps:
        game = go(game, *options)
        assert (game.next_roll.id, getattr(game.next_roll.reading, "target", None)) == (
            roll,
            target,
        )
        game = game.roll(dice)
    assert (game.ending, game.round, game.state.hp, game.state.enemy_hp) == (
        "rout",
        1,
        12,
        (0, 0, 6),
    )
    assert said(game).endswith("Bandit Raider withdraws.")


# Range and surprise


def test_a_move_brings_one_band_closer_and_away_moves_all():
    foes = [replace(THUG, start=band) for band in ("close", "near", "far", "far")]
    game = play(MIRA, foes)
    assert bands(go(game, "move:far")) == [0, 1, 1, 1]
    assert bands(go(game, "move:away")) == [1, 2, 3, 3]
    assert [each for each in game.choice.options if "attack" in each] == ["attack:0"]


def test_an_enemy_moves_one_band_and_attacks_or_else_two():
    assert go(play(MIRA, THUG, start="near"), WAIT).next_roll.id == "defence"
    ran = go(play(MIRA, THUG, start="far"), WAIT)
    assert (bands(ran), ran.round, ran.choice.id) == ([0], 2, "pick_action")
    archer = go(play(MIRA, replace(THUG, reach="far"), start="far"), WAIT)
    assert (bands(archer), archer.next_roll.id) == ([2], "defence")


def test_a_surprised_hero_suffers_one_enemy_turn():
    game = play(MIRA, THUG, surprise="uncertain").roll(14)
    assert game.next_roll.id == "defence"
    assert game.roll(SAFE).choice.label == "What is your first action?"


# Attacks


@pytest.mark.parametrize(
    ("enemy", "target"), [(GOBLIN, 16), (BANDIT, 14), (OGRE, 12), (WARDEN, 10)]
)
def test_guard_and_threat(enemy, target):
    game = play(MIRA, replace(enemy, traits=()))
    assert (needs(go(game, "attack:0")), needs(go(game, WAIT))) == (target, target - 1)


def test_a_shot_uses_dexterity_and_a_spell_its_own_scores():
    caster = replace(MIRA, reach="near", spell=Spell(17, step=4))
    assert needs(go(play(caster, THUG, start="near"), "attack:0")) == 13
    cast = go(play(caster, THUG, start="far"), "cast:0")
    assert (needs(cast), str(cast.roll(2).next_roll.dice[0])) == (17, "d10")


def test_a_natural_1_always_hits_a_step_higher_and_a_20_always_misses():
    feeble = go(play(replace(MIRA, strength=1, dexterity=1), WARDEN), "attack:0", 1)
    assert str(feeble.next_roll.dice[0]) == "d8"
    mighty = go(play(replace(MIRA, strength=18, fray_die=0), GOBLIN), "attack:0")
    assert (mighty.roll(19).ending, mighty.roll(20).ending) == ("win", None)


@pytest.mark.parametrize(
    ("step", "dice"), [(1, "1d4"), (7, "1d12+4"), (8, "1d12+6"), (10, "1d12+10")]
)
def test_damage_steps(step, dice):
    assert str(Tables().damage(step)) == dice


def test_soak_comes_off_damage_down_to_0():
    hit = go(play(MIRA, WARDEN), "attack:0", 5)
    assert [hit.roll(face).state.enemy_hp for face in (1, 2, 6)] == [(20,), (20,), (16,)]


def test_a_minion_with_soak_needs_a_damaging_hit():
    hit = go(play(replace(MIRA, fray_die=0), replace(GOBLIN, soak=2)), "attack:0", 5)
    assert (hit.roll(2).ending, hit.roll(3).ending) == (None, "win")


def test_a_goblin_against_soak_3_deals_0():
    assert go(play(MIRA, GOBLIN), WAIT, HIT).state.hp == 12


def test_recover_works_once_and_never_past_full():
    game = play(BARE, THUG)
    assert "use:recover" not in game.choice.options
    healed = go(game, WAIT, HIT, 2, "use:recover", 4)
    assert healed.state.hp == 12
    assert "use:recover" not in go(healed, WAIT, HIT, 2).choice.options


def test_the_heros_traits_work_once():
    mighty = play(replace(MIRA, trait=ActionTrait("Cleave", extra_steps=2, advantage=True)), WARDEN)
    swung = go(mighty, "trait:0", (20, 5))
    assert str(swung.next_roll.dice[0]) == "d10"
    assert "trait:0" not in swung.roll(3).choice.options
    braced = go(play(replace(BARE, trait=ActionTrait("Duck", braces=True)), THUG), "trait", WAIT)
    assert len(go(braced, (20, 2), WAIT).next_roll.dice) == 1


# Fray


def test_fray_fells_one_minion_a_turn_and_never_the_one_just_defeated():
    game = go(play(MIRA, [GOBLIN] * 9), "attack:0", 5)
    assert "fray:0" not in game.choice.options
    assert game.roll(3).state.enemy_hp[:3] == (0, 1, 1)
    game = go(game, 4, "attack:2", 5)
    assert (game.state.enemy_hp[:4], game.next_roll.id) == ((0, 0, 0, 1), "defence")


def test_fray_may_wait_for_the_second_attack():
    game = go(play(MIRA, [GOBLIN] * 3), "attack:0", MISS, "keep_fray", "attack:0", 5)
    assert game.next_roll.id == "fray"


@pytest.mark.parametrize(
    "other",
    [
        replace(GOBLIN, start="near"),
        replace(GOBLIN, cover="unexposed"),
        replace(GOBLIN, cover="barrier"),
        THUG,
    ],
)
def test_fray_needs_an_eligible_minion(other):
    assert go(play(MIRA, [GOBLIN, other]), "attack:0", 5).choice.id == "pick_action"


def test_fray_has_the_reach_of_the_spell_that_it_follows():
    game = play(replace(MIRA, spell=Spell(12)), [THUG, replace(GOBLIN, start="far")])
    assert go(game, "cast:0", MISS).next_roll.id == "fray"
    assert go(game, "attack:0", MISS).next_roll is None


def test_breaking_morale_brings_no_fray():
    assert go(play(MIRA, [GOBLIN] * 3), "use:morale", 20).choice.id == "pick_action"


# The four Traits


def test_pack_rush_makes_the_first_defence_of_each_round_difficult():
    first = go(play(MIRA, [GOBLIN, GOBLIN], start="near"), WAIT)
    again = go(first, SAFE, SAFE, WAIT)
    assert [needs(first), needs(first.roll(SAFE)), needs(again)] == [13, 15, 13]
    assert needs(go(play(MIRA, [GOBLIN, replace(GOBLIN, start="far", reach="far")]), WAIT)) == 15


def test_press_the_gap_follows_any_failed_defence_once():
    game = go(play(MIRA, [GOBLIN, BANDIT]), WAIT)
    pressed = game.roll(HIT)
    assert [needs(game.roll(SAFE)), needs(pressed)] == [13, 11]
    assert needs(go(pressed, SAFE, WAIT, SAFE)) == 13


def test_crushing_swing_pushes_or_hurts_more():
    hit = go(play(MIRA, OGRE), WAIT, HIT)
    stood, gave = go(hit, "blow:stand", 4), go(hit, "blow:give_ground", 4)
    assert [(stood.state.hp, bands(stood)), (gave.state.hp, bands(gave))] == [(9, [0]), (11, [1])]


def test_dread_halo_makes_the_first_attack_a_severe_wisdom_test():
    first = go(play(MIRA, WARDEN), WAIT)
    assert [needs(first), needs(go(first, SAFE, WAIT))] == [11 - 4 - 4, 13 - 4]


def test_a_trait_of_ones_own():
    venom = Trait("Venom", attribute="strength", difficulty="favourable", extra_damage=3)
    game = go(play(MIRA, replace(THUG, traits=[venom])), WAIT)
    assert (needs(game), go(game, HIT, 1).state.hp) == (16, 11)
    assert venom.rule == (
        "On every attack, you defend with Strength, your Defence test is Favourable "
        "and a hit deals 3 extra damage."
    )


# Morale


def test_14_and_6_against_11_pass_with_advantage_and_fail_with_disadvantage():
    test = go(play(MIRA, THUG), "use:morale", "change")
    assert needs(test) == 11
    assert go(test, "edge:advantage", (14, 6)).ending == "rout"
    assert go(test, "edge:disadvantage", (14, 6)).ending is None
    assert len(go(test, "edge:advantage", "edge:disadvantage").next_roll.dice) == 1


def test_half_is_tested_once_after_the_enemy_turn():
    game = go(play(MIRA, [GOBLIN, THUG]), "attack:0", 5, WAIT)
    assert (game.next_roll.id, game.roll(SAFE).next_roll.id) == ("defence", "morale")
    assert go(game, SAFE, (20, 20), WAIT, SAFE).choice.id == "pick_action"


def test_a_leader_lends_its_resolve_and_its_fall_is_a_trigger():
    game = play(MIRA, [replace(GOBLIN, leader=True), THUG, THUG])
    assert needs(go(game, "use:morale")) == 16
    test = go(game, "attack:0", 5, WAIT, SAFE, SAFE)
    assert test.next_roll.label == "Morale test with Advantage, needing 11 or less"


def test_a_foiled_objective_is_a_trigger():
    game = go(play(MIRA, THUG), "story:twist", "outcome:foiled", WAIT, SAFE)
    assert game.next_roll.label == "Morale test with Advantage, needing 11 or less"


def test_fanatics_give_disadvantage_and_the_action_counts_once():
    test = go(play(MIRA, WARDEN), "use:morale")
    assert test.next_roll.label == "Morale test with Disadvantage, needing 6 or less"
    assert "use:morale" not in test.roll((6, 7)).choice.options


# Switches


@pytest.mark.parametrize(("ruling", "target"), [("both", 18), ("attribute", 13), ("resolve", 6)])
def test_the_morale_target_switch(ruling, target):
    game = play(replace(MIRA, charisma=13), OGRE, Rulings(morale_target=ruling))
    assert needs(go(game, "use:morale")) == target


def test_the_foes_listen_switch():
    assert "use:morale" not in play(MIRA, OGRE, Rulings(foes_listen=False)).choice.options


@pytest.mark.parametrize(("switch", "follows"), [(False, True), (True, False)])
def test_the_fray_switch(switch, follows):
    game = go(play(MIRA, [GOBLIN] * 2, Rulings(fray_needs_a_hit=switch)), "attack:0", MISS)
    assert (game.next_roll is not None) == follows


def test_the_soak_floor_switch():
    assert go(play(MIRA, GOBLIN, Rulings(hits_always_hurt=True)), WAIT, HIT).state.hp == 11


@pytest.mark.parametrize(("switch", "hp"), [(False, 12), (True, 10)])
def test_the_extra_damage_switch(switch, hp):
    game = play(MIRA, OGRE, Rulings(extra_damage_after_soak=switch))
    assert go(game, WAIT, HIT, "blow:stand", 1).state.hp == hp


def test_edited_tables_reach_play():
    tables = Tables(guard=(2, 3, -2, -4), steps=["1", "2d4 + 1", *Tables().steps[2:]])
    game = go(play(MIRA, THUG, tables=tables), "attack:0")
    assert (needs(game), go(game, 17, (1, 2)).state.enemy_hp) == (17, (2,))


# Endings and the fiction

ENDED_BY = {
    "win": ["attack:0", 5, 6],
    "rout": ["use:morale", 11],
    "defeated": [WAIT, HIT, 4],
    "escaped": ["move:away", "move:away"],
    "surrendered": ["story:twist", "outcome:surrendered"],
    "achieved": ["story:interact", "I pull the lever", "outcome:achieved"],
    "impossible": ["story:twist", "outcome:impossible"],
}


@pytest.mark.parametrize("ending", sorted(set(ENDINGS) - {"stalemate"}))
def test_each_ending(ending):
    start = "near" if ending == "escaped" else "close"
    assert go(play(replace(BARE, hp=4), THUG, start=start), *ENDED_BY[ending]).ending == ending


def test_a_deed_is_described_tested_and_costs_an_action():
    deed = go(play(MIRA, THUG), "story:feat", "I cut the rope.", "outcome:achieved")
    deed = go(deed, "attribute:wisdom", "difficulty:severe")
    assert (needs(deed), deed.roll(7).ending) == (7, "achieved")
    assert "Mira tries something: I cut the rope (Wisdom 11, Severe −4)." in said(deed.roll(8))
    assert deed.roll(8).choice.label == "What is your second action?"


@pytest.mark.parametrize("words", ["", " ", "x" * 201])
def test_a_description_has_limits(words):
    with pytest.raises(RulesError, match="1 to 200 characters"):
        go(play(MIRA, THUG), "story:interact", words)


def test_cover_comes_and_goes_at_no_cost():
    covered = go(play(MIRA, [THUG, GOBLIN]), "story:twist", "outcome:cover:1")
    assert covered.choice.label == "What is your first action?"
    assert go(covered, "attack:0", MISS).next_roll is None
    assert go(covered, "story:twist", "outcome:exposed", "attack:0", MISS).next_roll.id == "fray"


@settings(max_examples=60)
@given(
    some.heroes(), some.groups(4), some.rulings, some.surprises, st.randoms(use_true_random=True)
)
def test_any_game_stays_legal_replays_and_undoes(hero, enemies, rulings, surprise, random):
    first = game = play(hero, enemies, rulings, surprise=surprise, seed=1)
    for _ in range(40):
        if game.ending:
            break
        before = game
        if game.next_roll and (not game.choice or random.random() < 0.7):
            game = game.roll()
        else:
            game = game.choose(random.choice(list(game.choice.options)))
        assert game.undo() is before
        assert 0 <= game.state.hp <= hero.hp
    again = first.replay(game.answers)
    assert (again.log, again.state, again.ending) == (game.log, game.state, game.ending)


def test_a_traits_rule_gives_the_penalty_from_the_readers_tables():
    (press_the_gap,) = BANDIT.traits
    assert press_the_gap.rule.endswith("your Defence test is at −2.")
    assert press_the_gap.rule_with(Tables(difficulty=(3, -2, -4))).endswith("is at −3.")
