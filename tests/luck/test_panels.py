import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ipywidgets import Checkbox, Dropdown, IntSlider, RadioButtons

from rules.luck import TABLE
from rules.luck.own import OwnEntries
from rules.luck.panels.entry_link import EntryLink
from rules.luck.rulings import TEST, Rulings
from rules.widgets import luck as panels
from rules.widgets.dice_entry import DiceEntry
from rules.widgets.screen import Screen
from tests.widgets.reader import control, press, problem, set_controls, shown, type_dice, widgets

ORIGINAL_TEN = next(each for each in Rulings.switches() if each.id == "original_ten")
REROLL = "Makes no sense: reroll"


@pytest.fixture
def roller(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _limit: 2010)
    return panels.roller()


@pytest.fixture
def table(roller):
    return panels.table_panel(roller)


def throw(panel, *rolls):
    for roll in rolls:
        type_dice(panel, str(roll))
        assert problem(panel) == ""


def rows(table, marked=""):
    return [int(n) for n in re.findall(rf'<tr{marked}[^>]*><th scope="row">(\d+)<', shown(table))]


def highlighted(table):
    return rows(table, ' aria-current="true"')


@pytest.mark.parametrize(("typed", "number"), [(1, 1), (10, 10), (11, 11), (100, 100), ("00", 100)])
def test_a_roll_finds_and_highlights_its_row(roller, table, typed, number):
    assert highlighted(table) == []
    throw(roller, 6, typed)
    assert roller.headline.startswith(f"Lucky! {TABLE[number - 1].title} ({number}).")
    assert (highlighted(table), rows(table)) == ([number], list(range(1, 101)))


def test_the_table_follows_the_roller_and_drops_a_search_that_would_hide_the_row(roller, table):
    set_controls(table, {"Search the table": "goose"})
    set_controls(roller, {"One opponent's name": "Grub"})
    throw(roller, 1, 17)
    assert highlighted(table) == [17]
    assert "You have just noticed that Grub has really lovely eyes" in shown(table)
    set_controls(table, {"Search the table": "goose"})
    assert (rows(table), shown(table).count('id="entry-17"')) == ([36], 1)


def follow_link(table, number):
    (link,) = (each for each in widgets(table) if isinstance(each, EntryLink))
    link._handle_custom_msg({"number": str(number)}, [])
    assert problem(table) == ""


def test_a_link_shows_its_row_and_clears_only_a_search_that_hides_it(roller, table):
    throw(roller, 6, 17)
    set_controls(table, {"Search the table": "goose"})
    follow_link(table, 101)
    assert (rows(table), highlighted(table)) == ([36], [])
    follow_link(table, 36)
    assert (rows(table), highlighted(table)) == ([36], [36])
    follow_link(table, 50)
    assert (len(rows(table)), highlighted(table)) == (100, [50])
    throw(roller, 6, 11)
    assert highlighted(table) == [11]


@pytest.mark.parametrize("alone", [False, True])
def test_a_link_to_an_entry_that_the_reader_has_replaced_says_so(table, alone):
    mine = tuple(replace(TABLE[0], number=number, title="Mine") for number in (36, 37))
    table._entries.load(OwnEntries(mine, alone=alone))
    follow_link(table, 36)
    assert "replace the book's entry 36, Goose: A goose takes against" in shown(table)
    assert shown(table).count('id="entry-36"') == 1


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("GOOSE", [36]),
        ("37", [37]),
        ("00", [100]),
        ("source", list(range(1, 11))),
        ("source, -2 to hit", [1, 8]),
        ("source outdoors", [1]),
        ("source initiative", [4, 10]),
        ("duke\N{RIGHT SINGLE QUOTATION MARK}s", [41]),
        ("(.*", []),
        ("101", []),
    ],
)
def test_searching(table, wanted, found):
    set_controls(table, {"Search the table": wanted})
    assert (rows(table), problem(table)) == (found, "")
    assert table.headline.startswith(str(len(found) or "No"))


def test_a_story_is_unfolded_only_by_a_search_or_a_link(table):
    assert shown(table).count("<details open") == 0
    follow_link(table, 50)
    assert shown(table).count("<details open") == 1
    set_controls(table, {"Search the table": "source"})
    assert shown(table).count("<details open") == 10


def test_the_roller_links_to_the_tables_page_unless_a_table_is_beside_it(roller):
    throw(roller, 6, 36)
    assert 'href="luck-table.ipynb#entry-36"' in shown(roller)
    panels.table_panel(roller)
    throw(roller, 6, 37)
    assert 'href="#entry-37"' in shown(roller)


def test_a_reroll_keeps_the_luck_and_moves_the_highlight(roller, table):
    throw(roller, 2, 36)
    press(roller, REROLL)
    assert roller.headline == "Unlucky. Goose (36) makes no sense here, so roll again."
    assert highlighted(table) == []
    throw(roller, 75)
    assert (roller.headline, highlighted(table)) == (
        "Unlucky. Patent stool (75). You fall prone.",
        [75],
    )
    assert "Fight 2" not in shown(roller)


def test_the_scene_and_a_roll_inside_an_entry(roller):
    set_controls(roller, {"Place": True, "One opponent's name": "the ogre"})
    assert "The scene: indoors" in shown(roller)
    throw(roller, 6, 1)
    assert roller.headline == "Lucky! Sunlight (1) needs the open air, so roll again."
    throw(roller, 7, 4)
    assert roller.headline.endswith("The ogre cannot act for the first 2 rounds.")
    assert REROLL not in shown(roller)


def test_any_die(roller):
    set_controls(roller, {"Sides on your die": 7})
    throw(roller, 4)
    assert roller.headline == "That is the middle face, so roll again."
    throw(roller, 7)
    assert roller.headline == "Lucky! Now roll on the table."


def test_luck_is_carried_from_fight_to_fight_and_undo_gives_it_back(roller):
    set_controls(roller, {"Way to test": "recovering"})
    score = control(roller, "Your LUCK")
    throw(roller, "1 1", 36)
    assert (score.value, "Test LUCK 8 (2d6)" in shown(roller)) == (8, True)
    press(roller, REROLL)
    throw(roller, 37)
    assert score.value == 8
    throw(roller, "6 6", 38)
    assert roller.headline.startswith("Unlucky. LUCK rises to 9.")
    assert re.findall(r"Fight \d", shown(roller)) == ["Fight 2", "Fight 1"]

    scores = []
    while not control(roller, "Undo").disabled:
        press(roller, "Undo")
        scores.append(score.value)
    assert scores == [9, 8, 8, 8, 8, 9]


@pytest.mark.slow
@pytest.mark.parametrize("ten", [False, True])
@pytest.mark.parametrize("way", TEST.options, ids=lambda option: option.value)
def test_the_book_rolls_every_way_and_undo_gives_the_same_dice(roller, way, ten):
    set_controls(roller, {"Way to test": way.value, ORIGINAL_TEN.question: ten})

    def after_five(button):
        for _ in range(5):
            press(roller, button)
            assert problem(roller) == ""
        return shown(roller)

    first = after_five("Roll for me")
    assert roller.game.state.verdict
    assert "Fight 1" not in after_five("Undo")
    assert after_five("Roll for me") == first


def test_the_score_is_on_the_main_view_only_if_the_test_uses_it(roller):
    assert "Your LUCK is" not in shown(roller)
    set_controls(roller, {"Way to test": "wearing", "Your LUCK": 7})
    throw(roller, "1 2")
    assert "Your LUCK is <b>6</b>" in shown(roller)
    assert re.findall(r"d6 showing (\d)", shown(roller)) == ["1", "2"]


def test_there_is_work_to_lose_once_a_test_has_begun(roller):
    (screen,) = (each for each in widgets(roller) if isinstance(each, Screen))
    assert not screen.has_work
    throw(roller, 6, 36)
    assert screen.has_work


def test_a_change_in_mid_test_waits_for_the_next(roller):
    throw(roller, 6)
    set_controls(roller, {"Place": True})
    assert "start with the next test" in shown(roller)
    throw(roller, 1)
    assert "Sunlight (1). The enemy gets" in roller.headline
    assert "start with the next test" not in shown(roller)


def test_naming_the_opponent_does_not_empty_the_dice_box(roller):
    (box,) = (widget for widget in widgets(roller) if isinstance(widget, DiceEntry))
    asked = box.asked
    set_controls(roller, {"One opponent's name": "Grub"})
    assert box.asked == asked
    throw(roller, 6)
    assert box.asked == asked + 1


def test_bad_input_leaves_the_test_as_it_was(roller):
    throw(roller, 6)
    game = roller.game
    type_dice(roller, "101")
    assert "from 1 to 100, not 101" in problem(roller)
    set_controls(roller, {"One opponent's name": "G" * 61})
    type_dice(roller, "5")
    assert ("1 to 60 characters" in problem(roller), roller.game) == (True, game)


def test_a_name_stays_text(roller, table):
    set_controls(roller, {"One opponent's name": "<i>Grub</i>"})
    throw(roller, 6, 5)
    for panel in (roller, table):
        assert "&lt;i&gt;Grub" in shown(panel)
        assert "<i>Grub" not in shown(panel)


def test_the_explorers_charts_hold_the_odds():
    panel = panels.explorer()
    set_controls(panel, {"Way to test": "thirds", "Your LUCK": 7, ORIGINAL_TEN.question: True})
    assert panel.headline == (
        "You are lucky 33.3% of the time, and unlucky 33.3%. Nothing happens in the other 33.3%. "
        "The risk of a decisive entry against you is 10.0%."
    )
    ways, effects, grades = panel.figures()
    assert ways.data[0].x == pytest.approx([50, 100 / 3, 100 / 6, 50, 50, 700 / 12, 700 / 12])
    assert effects.data[1].x == pytest.approx([n / 3 for n in (30, 10, 20, 1, 10, 20)])
    assert effects.layout.annotations[0].text == "To hit: 20.0%"
    assert grades.data[0].y == pytest.approx([40 / 3, 10, 10])


def test_a_run_of_fights():
    panel = panels.run_panel()
    set_controls(panel, {"Starting LUCK": 7, "Fights": 2})
    # Recovering: 21/36 × 15/36 after a pass, and 15/36 × 26/36 after a failure.
    assert panel.headline == (
        "Before fight 2 you are lucky 41.7% of the time if LUCK wears down, "
        "and 54.4% if it recovers."
    )
    assert panel.figures()[1].data[0].y[5] == 100


def test_the_chart_of_grades():
    figure = panels.grades_chart().figure()
    assert [(bars.name, set(bars.x)) for bars in figure.data] == [
        ("Slight", {40}),
        ("Serious", {30}),
        ("Decisive", {30}),
    ]


@pytest.mark.parametrize("make", [panels.explorer, panels.run_panel])
@settings(max_examples=12)
@given(data=st.data())
def test_any_setting_gives_an_answer_and_valid_figures(make, data):
    panel = make()
    for widget in list(widgets(panel)):
        if isinstance(widget, IntSlider):
            widget.value = data.draw(st.integers(widget.min, widget.max))
        elif isinstance(widget, Checkbox):
            widget.value = data.draw(st.booleans())
        elif isinstance(widget, Dropdown | RadioButtons):
            widget.index = data.draw(st.integers(0, len(widget.options) - 1))
        assert problem(panel) == ""
    assert all(figure.layout.xaxis.title.text for figure in panel.figures())


def test_no_reroll_is_offered_when_no_other_entry_fits():
    roller = panels.roller()
    set_controls(roller, {"Place": True, "Light": True, "Your opponent is": "thing"})
    set_controls(roller, {"Which entries are on the table?": True})
    type_dice(roller, "6")
    for entry in "35":
        type_dice(roller, entry)
        press(roller, "Makes no sense: reroll")
    type_dice(roller, "6")
    assert ("Flutter" in roller.headline, "Makes no sense" in shown(roller)) == (True, False)
