import pytest

from rules.widgets import dever as panels
from rules.widgets import play_panel
from rules.widgets.dice_entry import DiceEntry
from tests.core.toys import Board
from tests.widgets.reader import (
    control,
    next_button,
    press,
    problem,
    set_controls,
    shown,
    type_dice,
    widgets,
)


@pytest.fixture
def panel():
    return panels.play_panel()


def test_a_typed_fight_to_its_end(panel):
    assert panel.headline == "Your chance to win from here is 44.5%, if you fight on."
    for die in "666":
        type_dice(panel, die)
    assert panel.headline == "You win!"
    assert "Foe takes 5 and dies" in shown(panel)
    assert next_button(panel).description == "Next fight"


def test_a_bad_die_leaves_the_game_as_it_was(panel):
    type_dice(panel, "4")
    game = panel.game
    type_dice(panel, "7")
    assert (panel.game, "from 1 to 6, not 7" in problem(panel)) == (game, True)
    type_dice(panel, "2")
    assert (problem(panel), panel.game.round) == ("", 3)


def test_fleeing(panel):
    press(panel, "Try to flee")
    assert "Test LUCK 9 to flee (2d6)" in shown(panel)
    type_dice(panel, "1 2")
    assert panel.headline == "You escape with your life."


def test_undo_gives_the_same_dice_again(panel):
    assert control(panel, "Undo").disabled
    press(panel, "Roll for me")
    first = panel.game.answers
    press(panel, "Undo")
    assert not panel.game.started
    press(panel, "Roll for me")
    assert panel.game.answers == first


def test_a_new_setup_applies_at_once_only_before_the_first_move(panel):
    set_controls(panel, {"Foe 1 SKILL": 9})
    assert "85.4%" in panel.headline
    type_dice(panel, "3")
    game = panel.game
    lost = game.setup.hero.stamina - game.state.stamina
    set_controls(panel, {"Your STAMINA": 20})
    assert panel.game is game
    assert "will apply from the next fight" in shown(panel)
    press(panel, "New fight")
    assert (panel.game.state.stamina, panel.game.setup.hero.stamina) == (20 - lost, 20)


def test_undo_brings_back_a_fight_that_was_replaced(panel):
    type_dice(panel, "3")
    game = panel.game
    press(panel, "New fight")
    assert panel.game.seed != game.seed
    press(panel, "Undo")
    assert (panel.game.seed, panel.game.log) == (game.seed, game.log)


def test_playing_the_gauntlet():
    gauntlet = panels.gauntlet_panel()
    panel = panels.play_panel(gauntlet=gauntlet)
    press(panel, "Copy the gauntlet")
    assert "45.8%" in panel.headline
    type_dice(panel, "6")
    assert "Foe 2 of 3" in shown(panel)


def test_the_panel_plays_a_system_that_it_has_never_seen():
    panel = play_panel(Board(((1, (1, "lose")), (0, ("win", "lose", "lose", "lose")))))
    assert "25.0%" in panel.headline
    press(panel, "1")
    assert panel.game.state == 1
    type_dice(panel, "1")
    assert panel.headline == "You win the fight."


def test_a_change_of_set_up_does_not_empty_the_dice_box(panel):
    (box,) = (widget for widget in widgets(panel) if isinstance(widget, DiceEntry))
    asked = box.asked
    set_controls(panel, {"Your SKILL": 10})
    assert box.asked == asked
    type_dice(panel, "4")
    assert box.asked == asked + 1


def test_a_press_for_a_moment_that_has_passed_does_nothing(panel):
    (box,) = (widget for widget in widgets(panel) if isinstance(widget, DiceEntry))
    for message in [{"typed": "4", "asked": box.asked}] * 2:
        box._handle_custom_msg(message, [])
    flee = control(panel, "Try to flee")
    flee.click()
    flee.click()
    assert ([answer.value for answer in panel.game.answers], problem(panel)) == ([(4,), "flee"], "")
