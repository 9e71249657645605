"""A hero who lasts, and the GM's changes."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError, dever
from rules.core.game import Game
from rules.core.log import as_text
from rules.core.odds import win_chance
from rules.dever.saves import PLAY, Lineup
from rules.play.journal import page_for
from rules.play.session import PlaySession
from rules.storage.codec import encode
from rules.storage.play import Edit
from tests.play.test_session import reloaded, rolled

HERO, OGRE = dever.Hero(9, 20, 9, "Ilse"), dever.Enemy(10, 5, name="Ogre")
RAT = encode(dever.Enemy(4, 3, name="Rat"))


def against(*enemies, hero=HERO, seed=0):
    return PlaySession(PLAY, PLAY.new_fight(Lineup(hero, enemies, dever.Rulings()), seed=seed))


def change(who, **scores):
    return Edit("change", who, scores={score: str(value) for score, value in scores.items()})


def go_on(session, **hero):
    recipe = session.fight.recipe
    return session.next_fight(replace(recipe, hero=replace(recipe.hero, **hero)))


def test_wounds_and_spent_luck_carry_on_under_the_same_full_scores():
    session = rolled(against(OGRE), 1, 1).after_move(lambda game: game.choose("flee"))
    game = go_on(rolled(session, "1 1")).fight.game
    assert (game.state[:3], game.setup.hero) == ((10, 8, 5), HERO)
    assert win_chance(game, "win") == pytest.approx(
        dever.odds(dever.Hero(9, 10, 8), OGRE).chance("win")
    )


@pytest.mark.parametrize(("full", "left"), [(22, 17), (3, 1)])
def test_a_hero_whose_full_score_changes_keeps_the_same_wounds(full, left):
    assert go_on(rolled(against(OGRE), 1, 6), stamina=full).fight.game.state.stamina == left


def test_no_rest_passes_the_starting_score():
    session = rolled(against(OGRE), 1, 6).with_edit(Edit("rest", "meal"))
    assert session.fight.game.state.stamina == 19
    session = session.with_edit(Edit("rest", "potion", scores={"stamina": "9", "luck": "9"}))
    assert session.fight.game.state[:2] == (20, 9)
    with pytest.raises(RulesError, match="give nothing back"):
        session.with_edit(Edit("rest", "meal"))


@pytest.mark.parametrize(("roll", "verdict"), [("9", "Lucky!"), ("10", "Unlucky.")])
def test_luck_tested_between_fights_is_spent(roll, verdict):
    game = against(OGRE).with_edit(Edit("rest", "luck", scores={"roll": roll})).fight.game
    assert (game.state.luck, game.latest[-1].text) == (8, f"{verdict} LUCK drops to 8.")


def test_a_dead_hero_goes_on_only_if_the_gm_says_so():
    dead = rolled(against(OGRE, hero=replace(HERO, stamina=5)), 1)
    with pytest.raises(RulesError, match="Ilse is dead"):
        go_on(dead)
    assert go_on(dead.with_edit(change("hero", stamina=2))).fight.game.state.stamina == 2


def test_the_odds_follow_a_change_and_the_round_does_not_move():
    session = rolled(against(OGRE), 2).with_edit(change("0", stamina=30, skill=8))
    game = session.with_edit(change("hero", luck=0)).fight.game
    expected = dever.odds(dever.Hero(9, 16), dever.Enemy(8, 30)).chance("win")
    assert (game.round, win_chance(game, "win")) == (2, pytest.approx(expected))


def test_a_change_in_the_middle_of_a_roll_keeps_the_die_that_fell():
    session = rolled(against(dever.Enemy(13, 9)), 1)
    assert session.fight.game.next_roll.id == "save"
    session = session.with_edit(change("hero", luck=12, full_luck=12))
    assert session.fight.game.next_roll.label == "Test LUCK 12 to survive"
    log = " ".join(as_text(rolled(session, "6 6").fight.game.log))
    assert (log.count("will kill"), "Ilse takes 8 and has 12" in log) == (1, True)


def test_taking_out_a_foe_takes_its_blow_with_it():
    session = rolled(against(dever.Enemy(13, 9), OGRE), 1).with_edit(Edit("remove", "0"))
    game = session.fight.game
    assert (game.state[:4], game.next_roll.id) == ((20, 9, 5, 1), "combat")
    assert session.with_edit(Edit("remove", "1")).fight.game.ending == "win"


def test_a_foe_who_joins_after_the_end_starts_the_fight_again():
    session = rolled(against(OGRE), 6).with_edit(Edit("add", text="Rat", fighter=RAT))
    summary = page_for(rolled(session, 1).fight).entries[0].summary
    assert summary.startswith("Ilse beat Ogre and Rat in 2 rounds.")


def test_stamina_that_is_dice_is_rolled_as_the_foe_enters():
    troll = dever.Enemy(8, 10, name="Troll", stamina_dice="2d6+3")
    fights = [against(troll, seed=seed).fight for seed in range(150)]
    assert {fight.game.state.enemy_stamina for fight in fights} == set(range(5, 16))
    assert fights[0].rolled == (
        f"STAMINA for Troll: 2d6+3 rolls {fights[0].game.state.enemy_stamina}.",
    )


_TYPED = st.sampled_from(["0", "1", "5", "12", "d6"])
_WHO = st.sampled_from(["hero", "0", "1", "2"])
_SCORES = st.dictionaries(
    st.sampled_from(["stamina", "full_stamina", "luck", "skill"]), _TYPED, max_size=2
)
_STEPS = st.one_of(
    st.sampled_from(["roll", "roll", "flee", "next"]),
    st.builds(Edit, st.just("change"), _WHO, scores=_SCORES),
    st.builds(Edit, st.just("remove"), _WHO),
    st.builds(Edit, st.just("rest"), st.sampled_from(["meal", "rest", "luck"]), scores=_SCORES),
    st.builds(Edit, st.just("add"), text=st.just("Rat"), scores=_SCORES, fighter=st.just(RAT)),
)


@settings(max_examples=60)
@given(st.integers(0, 99), st.lists(_STEPS, min_size=4, max_size=14))
def test_any_run_of_moves_and_edits_is_sound_and_is_saved_whole(seed, steps):
    session = against(dever.Enemy(13, 9), OGRE, seed=seed)
    for step in steps:
        with suppress(RulesError):
            if isinstance(step, Edit):
                before, session = session.fight.game, session.with_edit(step)
                assert session.undone(None).fight.game is before
            elif step == "next":
                session = go_on(session)
            else:
                session = session.after_move(
                    Game.roll if step == "roll" else lambda game: game.choose("flee")
                )
        game = session.fight.game
        assert 0 <= game.state.stamina <= game.setup.hero.stamina
        assert game.ending or (game.next_roll and game.state.stamina and game.state.enemy_stamina)
    again = reloaded(session).fight
    assert (again.game.state, page_for(again)) == (game.state, page_for(session.fight))
