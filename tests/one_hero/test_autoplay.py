"""The big button."""

from dataclasses import replace

import pytest

from rules.core.game import Game
from rules.one_hero import BANDIT, GOBLIN, MIRA, OGRE, WARDEN, tactics
from rules.one_hero.stages import DECISIONS
from rules.one_hero.state import Stage
from rules.storage.play import Preferences
from tests.one_hero.table import AUTOPLAY, USUAL, answer, begin, big_button, change


def label(session, preferences=USUAL):
    return AUTOPLAY.next_move(session.fight.game, preferences).label


def asked(session):
    return [prompt for prompt, _ in session.fight.game.move]


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_the_attack_tactic_in_three_presses_a_round(seed):
    session = begin(GOBLIN, GOBLIN, GOBLIN, BANDIT, OGRE, start="far", seed=seed)
    slow = Game(session.fight.game.setup, seed)
    while not slow.ending:
        setup, fight = slow.setup, slow.state
        if fight.field.turn.stage in DECISIONS:
            slow = slow.choose(tactics.attack(setup, fight.field, setup.options(fight)))
        else:
            slow = slow.roll()
    while not session.fight.game.ending:
        session = big_button(session)
    game = session.fight.game
    assert (game.state, game.log) == (slow.state, slow.log)
    assert len(game.moves) <= 3 * game.round


def test_an_attack_stops_short_of_the_enemys_turn():
    """Even where the first Defence would follow on, as the twin before it only ran."""
    session = answer(change(begin(BANDIT, BANDIT), 0, band=3), "attack:1", 20)
    assert label(session) == "Attack Bandit Raider 2 and roll"
    assert "defence" not in asked(big_button(session))


def test_the_enemys_turn_is_one_press_with_its_morale():
    session = answer(change(begin(GOBLIN, OGRE, WARDEN, leader=0), 0, hp=0), "use:wait")
    assert label(session) == "Roll the enemy's turn"
    prompts = asked(big_button(session))
    assert (prompts.count("defence"), prompts[-1]) == (2, "morale")


@pytest.mark.parametrize(
    ("preference", "taken"), [("", "blow:stand"), ("pushed", "blow:give_ground"), ("ask", None)]
)
def test_crushing_swing_goes_as_the_reader_prefers(preference, taken):
    session = answer(begin(OGRE, hero=replace(MIRA, dexterity=1)), "use:wait")
    preferences = Preferences(book_plays=preference)
    pressed = big_button(session, preferences).fight.game
    typed = AUTOPLAY.follow_up(session.fight.game.roll(20), preferences)
    for game in pressed, typed:
        assert dict(game.answers).get("pick_push") == taken
        assert (game.state.field.turn.stage is Stage.PICK_PUSH) == (taken is None)


def test_each_defence_can_be_changed_even_among_twins():
    session = answer(begin(GOBLIN, GOBLIN, GOBLIN), "use:wait")
    for place in range(3):
        assert session.fight.game.state.field.turn.foe == place
        session = answer(session, "change", "edge:advantage")
        assert label(session) == "Roll for this enemy only"
        session = big_button(session)
        assert [len(throw.faces) for throw in session.fight.game.latest_throws] == [2]


def test_with_your_own_dice_it_rolls_only_when_it_says_so():
    own = Preferences(own_dice=True)
    session = begin(OGRE, WARDEN)
    assert label(session, own) == "Attack Ogre Enforcer"
    session = big_button(session, own)
    assert (session.fight.game.latest_throws, label(session, own)) == ([], "Roll for me")
    session = big_button(answer(session, 20, "use:wait"), own)
    assert asked(session).count("defence") == 1


def test_a_long_name_is_cut_to_fit_and_keeps_its_number():
    words = label(begin(*[replace(OGRE, name="O" * 60)] * 2))
    assert (len(words) < 45, words.endswith("…O 1 and roll")) == (True, True)
