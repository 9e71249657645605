"""An evening in the play panel: heroes, the GM's form and the journal."""

from base64 import b64encode
from datetime import date

import pytest

from rules.dever.saves import PLAY
from rules.storage.limits import MAX_SET_ASIDE
from rules.widgets import dever as panels
from rules.widgets.file_picker import FilePicker
from tests.widgets.browser_store import Browser, act, notices, tell
from tests.widgets.reader import (
    change,
    control,
    next_button,
    open_tab,
    press,
    problem,
    set_controls,
    shown,
    type_dice,
    widgets,
)


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def panel(browser):
    """Ilse has won on 6 of 20 STAMINA."""
    panel = browser.open(panels.play_panel())
    set_controls(panel, {"Your name": "Ilse", "Your STAMINA": 20, "Foe 1 STAMINA": 6})
    for die in "1126":
        type_dice(panel, die)
    assert (panel.headline, panel.game.state.stamina) == ("You win!", 6)
    return panel


def hero(panel):
    return panel.game.setup.hero.name, panel.game.state.stamina, panel.game.setup.hero.stamina


def names(browser):
    return [each.form.hero.name for each in PLAY.read(browser.store[PLAY.name]).values]


def note(panel, text):
    open_tab(panel, "Journal")
    set_controls(panel, {"A note of your own": text})
    press(panel, "Add the note")


def open_file(panel, text):
    (picker,) = (each for each in widgets(panel) if isinstance(each, FilePicker))
    tell(picker, name="ilse.json", size=len(text), base64=b64encode(text.encode()).decode())


def test_the_next_fight_starts_on_what_was_left_even_after_a_reload(browser, panel):
    press(panel, "Eat a meal (+4 STAMINA)")
    press(panel, "Next fight")
    assert hero(Browser(browser.store).open(panels.play_panel())) == ("Ilse", 10, 20)


def test_a_potion_is_asked_about_in_the_gms_form(panel):
    press(panel, "Drink a potion")
    set_controls(panel, {"STAMINA regained": "7"})
    *_, drink = (w for w in widgets(panel) if getattr(w, "description", "") == "Drink a potion")
    drink.click()
    assert "Ilse drinks a potion and regains 7 STAMINA" in shown(panel)


def test_the_set_up_tab_offers_only_what_can_be_done(panel):
    def offered():
        labels = ("Go to the fight", "New fight", "New fight, fully healed")
        found = (w for w in widgets(panel) if getattr(w, "description", "") in labels)
        return {each.description: each.button_style for each in found}

    assert offered()["New fight"] == "primary"
    press(panel, "Next fight")
    assert offered() == {"Go to the fight": "primary", "New fight, fully healed": ""}
    change(panel, "Ilse", {"STAMINA": "0"})
    assert offered() == {"Go to the fight": "", "New fight, fully healed": "primary"}


def test_after_a_death_the_big_button_says_that_it_heals(panel):
    press(panel, "Next fight")
    for die in "11":
        type_dice(panel, die)
    assert next_button(panel).description == "Try again, fully healed"
    next_button(panel).click()
    assert hero(panel) == ("Ilse", 20, 20)


def test_a_full_score_that_the_gm_changes_holds_for_later_fights_until_it_is_undone(panel):
    open_tab(panel, "Change")
    set_controls(panel, {"SKILL": "11", "Full STAMINA": "24"})
    press(panel, "Change it")
    press(panel, "Next fight")
    assert (panel.game.setup.hero.skill, hero(panel)) == (11, ("Ilse", 6, 24))
    press(panel, "Undo")
    press(panel, "Undo")
    assert [control(panel, f"Your {score}").value for score in ("SKILL", "STAMINA")] == [9, 20]


def test_a_refused_change_keeps_what_was_typed(panel):
    open_tab(panel, "Change")
    set_controls(panel, {"SKILL": "11", "STAMINA": "many"})
    press(panel, "Change it")
    assert "STAMINA must be a whole number from 0 to 40, or dice" in problem(panel)
    assert (control(panel, "SKILL").value, hero(panel)) == ("11", ("Ilse", 6, 20))


def test_the_explorer_takes_the_hero_as_they_stand_and_gives_them_back_whole(browser, panel):
    explorer = browser.open(panels.explorer())
    press(explorer, "Use Ilse, as they now stand")
    assert control(explorer, "Hero STAMINA").value == 6
    set_controls(explorer, {"Enemy SKILL": 7})
    browser.settle()
    press(panel, "Next fight")
    press(panel, "Copy the explorer's fight")
    assert (hero(panel), panel.game.setup.enemies[0].skill) == (("Ilse", 6, 20), 7)


def test_the_journal_is_exported_whole_under_the_heros_name_and_the_date(browser, panel):
    note(panel, "<b>A door</b>\n# Locked")
    assert "&lt;b&gt;A door&lt;/b&gt;" in shown(panel)
    assert control(panel, "A note of your own").value == ""
    press(panel, "Next fight")
    press(panel, "Test your luck first")
    while "Combat roll (d6)" not in shown(panel):
        next_button(panel).click()
    set_controls(panel, {"Your name": "Ilse/the: Bold"})
    open_tab(panel, "Journal")
    press(panel, "Export")
    ((name, text),) = browser.downloads.items()
    assert name == f"Ilse the Bold {date.today()}.md"
    marks = ["**Fight:** Ilse beat Foe in 4 rounds.", "Combat roll: 6.", r"\# Locked", "**Luck:**"]
    assert sorted(marks, key=text.index) == marks


def test_an_emptied_journal_comes_back_with_whatever_was_written_since(browser, panel):
    press(panel, "Next fight")
    open_tab(panel, "Journal")
    press(panel, "Empty the journal")
    assert "Ilse beat Foe" not in shown(panel)
    note(panel, "Later.")
    press(panel, "Undo this change")
    assert "Ilse beat Foe" in shown(panel)
    assert "Later." in shown(panel)


def test_each_hero_keeps_a_campaign_of_their_own(browser, panel):
    open_tab(panel, "Heroes")
    press(panel, "New hero")
    set_controls(panel, {"This hero's name": "Odo"})
    press(panel, "Rename")
    assert (hero(panel), names(browser)) == (("Odo", 12, 12), ["Odo", "Ilse"])
    press(panel, "Open Ilse\nIlse beat Foe in 4 rounds. STAMINA 6 of 20, LUCK 9 of 9.")
    press(panel, "Duplicate")
    assert (hero(panel), names(browser)) == (("Ilse 2", 6, 20), ["Ilse 2", "Ilse", "Odo"])
    assert notices(panel) == ""


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_deleted_hero_comes_back_and_costs_nothing_played_since(browser, panel, plays_on):
    open_tab(panel, "Heroes")
    press(panel, "Delete")
    assert (names(browser), "Ilse has been deleted" in shown(panel)) == (["Hero"], True)
    if plays_on:
        type_dice(panel, "3")
    press(panel, "Undo this change")
    assert (hero(panel), names(browser)[1:]) == (("Ilse", 6, 20), ["Hero"] * plays_on)


def test_a_hero_goes_to_another_device_in_a_file(browser, panel):
    press(panel, "Next fight")
    open_tab(panel, "Heroes")
    press(panel, "Save to a file")
    (text,) = browser.downloads.values()
    other = Browser().open(panels.play_panel())
    open_tab(other, "Heroes")
    open_file(other, text[:-40])
    assert "ilse.json cannot be opened, so nothing has changed. It is cut off" in problem(other)
    open_file(other, text)
    open_tab(other, "Journal")
    assert (hero(other), "Ilse beat Foe" in shown(other)) == (("Ilse", 6, 20), True)


def test_a_link_opens_beside_the_readers_hero_and_carries_no_journal(browser, panel):
    note(panel, "A secret.")
    press(panel, "Next fight")
    link, friend = browser.copy_link(panel), Browser()
    theirs = friend.open(panels.play_panel())
    type_dice(theirs, "3")
    friend.follow(link, theirs)
    assert (hero(theirs), names(friend)) == (("Ilse", 6, 20), ["Ilse", "Hero"])
    assert theirs.saved.contents.value.journal == ()
    assert panel.saved.for_link().standing is None
    assert theirs.saved.contents.value.standing.hero["stamina"] == 6
    act(theirs, "Bring it back")
    assert names(friend) == ["Hero", "Ilse"]


@pytest.mark.slow
def test_one_hero_too_many_is_refused(browser, panel):
    open_tab(panel, "Heroes")
    for _ in range(MAX_SET_ASIDE + 1):
        press(panel, "Duplicate")
    assert (len(names(browser)), "holds 20 campaigns" in problem(panel)) == (20, True)


def test_a_second_tab_follows_the_whole_campaign(browser, panel):
    other = browser.open(panels.play_panel())
    open_tab(other, "Journal")
    note(panel, "From the first tab.")
    browser.settle()
    press(other, "Next fight")
    browser.settle()
    assert "From the first tab." in shown(other)
    assert (hero(panel), panel.game.ending) == (("Ilse", 6, 20), None)
