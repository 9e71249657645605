"""Finding a foe, naming it, and giving it dice for a score."""

from dataclasses import replace

import pytest

from rules import dever, everhammer, one_hero
from rules.core.errors import RulesError
from rules.dever import panels as dever_panels
from rules.dever import saves as dever_saves
from rules.dever.panels.form import ENEMY, HERO, FightForm
from rules.everhammer import saves as everhammer_saves
from rules.everhammer.panels import Roster
from rules.everhammer.panels.encounter_form import EncounterForm
from rules.one_hero import panels as one_hero_panels
from rules.one_hero import saves as one_hero_saves
from rules.one_hero.fight import Setup
from rules.one_hero.panels.form import FightForm as OneHeroForm
from rules.widgets.controls import box
from tests.widgets.browser_store import Browser, holding
from tests.widgets.reader import control, pick, press, problem, search, set_controls, shown

HAG = dever.Enemy(7, 10, name="Hag", stamina_dice="2d6+3")
BOAR = one_hero.Enemy("elite", damage="1d6", name="Boar", hp_dice="2d6+3")


def dever_form(**options):
    form = FightForm(HERO, [ENEMY], **options)
    return form, box("rb-stack", *form.main)


def one_hero_form(*, at_table):
    form = OneHeroForm(replace(Setup.of(one_hero.MIRA, [BOAR]), at_table=at_table), "Your", None)
    return form, box("rb-stack", *form.main)


@pytest.mark.parametrize("at_table", [True, False])
def test_names_and_dice_survive_every_dever_form_and_only_play_asks_for_them(at_table):
    form, page = dever_form(at_table=at_table)
    for label in ("Your name", "Foe name", "Foe STAMINA dice"):
        assert (label in shown(page)) == at_table
    lineup = dever_saves.Lineup(replace(HERO, name="Mira"), (HAG,), dever.Rulings())
    form.restore(lineup)
    assert form.record() == lineup
    assert ("10 stands for 2d6+3" in shown(page)) != at_table
    set_controls(page, {"Foe STAMINA": 11})
    assert form.record().enemies == (dever.Enemy(7, 11, name="Hag"),)
    assert "rb-hint" not in shown(page)


@pytest.mark.parametrize(
    ("typed", "stamina", "dice"),
    [("2 D6 + 3", 10, "2d6+3"), ("10d20", 105, "10d20"), ("7", 7, ""), (" ", 12, "")],
)
def test_what_is_typed_for_dice_moves_the_slider(typed, stamina, dice):
    form, page = dever_form(at_table=True)
    set_controls(page, {"Foe STAMINA dice": typed})
    (enemy,) = form.record().enemies
    assert (enemy.stamina, enemy.stamina_dice) == (stamina, dice)


@pytest.mark.slow
def test_bad_dice_are_explained_and_hold_up_no_other_edit():
    browser = Browser()
    panel = browser.open(dever_panels.play_panel())
    set_controls(panel, {"Foe 1 STAMINA dice": "2d6"})
    set_controls(panel, {"Foe 1 STAMINA dice": "lots", "Number of foes": 2, "Your name": "Mira"})
    assert problem(panel).startswith("Foe 1 STAMINA dice must be dice such as 2d6+3, not 'lots'.")
    again = Browser(browser.store).open(dever_panels.play_panel())
    labels = "Your name", "Foe 1 STAMINA dice", "Foe 2 STAMINA dice"
    assert [control(again, label).value for label in labels] == ["Mira", "2d6", "2d6"]


def test_typing_a_listed_name_offers_its_scores():
    panel = holding(dever_saves.ENEMIES, (HAG,)).open(dever_panels.play_panel())
    assert search(panel, "Foe 1 from your list").details == ["SKILL 7, STAMINA 2d6+3"]
    set_controls(panel, {"Foe 1 name": " Hag "})
    press(panel, "Use your list's scores")
    assert control(panel, "Foe 1 STAMINA dice").value == "2d6+3"


def test_one_hero_takes_dice_in_play_and_a_minion_has_none():
    form, page = one_hero_form(at_table=True)
    set_controls(page, {"Enemy to change": 0, "Its HP dice": "3d8"})
    assert form.value().enemies == (replace(BOAR, hp=14, hp_dice="3d8"),)
    set_controls(page, {"Its HP dice": "1d6-1"})
    with pytest.raises(RulesError, match="could be 0"):
        form.value()
    set_controls(page, {"Rank": "minion"})
    assert form.value().enemies[0].hp_dice == ""


def test_one_heros_explorer_says_what_the_number_stands_for():
    form, page = one_hero_form(at_table=False)
    assert form.value().enemies == (BOAR,)
    assert "Boar (Elite, 10 HP for 2d6+3)" in shown(page)
    assert "Its HP dice" not in shown(page)
    set_controls(page, {"Enemy to change": 0, "Its HP": 9})
    assert form.value().enemies == (replace(BOAR, hp=9, hp_dice=""),)


def test_each_pick_adds_one_to_a_one_hero_fight():
    panel = holding(one_hero_saves.ENEMIES, (BOAR,)).open(one_hero_panels.play_panel())
    for _ in range(2):
        pick(panel, "Add an enemy from your list", "Boar")
    assert control(panel, "Boar (Elite, 2d6+3 HP)").value == 2


def test_everhammer_lists_only_those_in_the_fight_and_searches_the_rest():
    roster, add = Roster(), "Add to the fight"
    roster.setting.set(tuple(everhammer.Character(f"Rat {n}", rank="npc") for n in range(100)))
    form = EncounterForm(roster)
    page = box("rb-stack", *form.main)
    assert "Rat" not in shown(page)
    assert "Brannoch" not in search(page, add).names

    for _ in range(everhammer_saves.MOST_OF_A_KIND):
        pick(page, add, "Rat 42")
    assert [each.name for each in form.record().foes[3:]] == ["Rat 42"] * 6
    assert "Rat 42" not in search(page, add).names

    set_controls(page, {"Brannoch is in the party": False, "Foes: Rat 42": 0})
    assert "Rat 42" in shown(page)
    pick(page, add, "Brannoch")
    assert "Rat 42" not in shown(page)
    assert [each.name for each in form.record().party] == ["Brannoch", "Isaude"]
