"""One bad entry holds up no other edit, and leaves no answer standing that is not true."""

import pytest

from rules.widgets import everhammer, luck, one_hero
from tests.widgets.browser_store import Browser
from tests.widgets.reader import control, problem, set_controls, shown

LONG = "x" * 61


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "bad", "later"),
    [
        (one_hero.tables_panel, {"Step 3": "lots"}, {"Boss Guard": 1, "Step 2": "2d6"}),
        (one_hero.play_panel, {"Damage dice": "1d0"}, {"Your HP": 30, "Its name": "Imp"}),
        (one_hero.explorer, {"Hero name": " "}, {"Hero HP": 3, "Its name": "Imp"}),
        (everhammer.character_builder, {"0-point power": LONG}, {"Fire": 2, "Name": "Ash"}),
        (luck.roller, {"One opponent's name": LONG}, {"Light": True}),
    ],
)
def test_later_edits_are_saved_and_what_was_typed_stays(make, bad, later):
    browser = Browser()
    panel = browser.open(make())
    good = {label: control(panel, label).value for label in bad}
    set_controls(panel, bad | later)
    assert "must be" in problem(panel)
    assert {label: control(panel, label).value for label in bad} == bad
    again = Browser(browser.store).open(make())
    assert {label: control(again, label).value for label in good | later} == good | later


def test_the_other_panels_use_the_entries_that_are_not_refused():
    tables = one_hero.tables_panel()
    play = one_hero.play_panel(tables)
    set_controls(tables, {"Step 3": "lots", "Step 2": "2d6"})
    assert play.game.setup.tables.steps[:3] == ("1d4", "2d6", "1d8")


def test_a_set_up_that_cannot_be_saved_says_so():
    panel = Browser().open(everhammer.tracker())
    set_controls(panel, {"Foes: Toll Captain": 0, "Foes: Cutpurse": 0})
    assert "will not be saved" in problem(panel)


def test_the_builder_calls_nobody_legal_while_it_refuses_them():
    builder = everhammer.character_builder()
    set_controls(builder, {"0-point power": LONG})
    assert "legal" not in shown(builder)
    set_controls(builder, {"0-point power": "Whistling"})
    assert "is legal" in builder.headline


def test_a_refused_set_up_cannot_be_pinned():
    panel = one_hero.explorer()
    set_controls(panel, {"Damage dice": "lots"})
    assert control(panel, "Pin, to compare").disabled
