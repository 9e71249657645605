"""A character is the same character whatever they are called, and is never a stale copy."""

from dataclasses import replace
from html import escape

import pytest

from rules.everhammer import READY, Character
from rules.everhammer.saves import ROSTER
from rules.storage.slot import SlotContents
from rules.widgets import everhammer
from rules.widgets.own import content_panel
from tests.widgets.browser_store import Browser, holding, notices
from tests.widgets.reader import (
    change,
    control,
    pick,
    press,
    problem,
    set_controls,
    shown,
    type_dice,
    widgets,
)

ASH = Character("Ash", fire=6)
NEXT = "Next fight"


def page(browser):
    roster = everhammer.Roster()
    return browser.open(everhammer.fight_panel(roster), everhammer.tracker(roster))


def wound(tracker, name, times=1):
    """Deal the wounds, and end the fight."""
    while "GM's call" not in shown(tracker):
        if roll := tracker.game.next_roll:
            type_dice(tracker, "1 " * len(roll.dice))
        else:
            press(tracker, next(iter(tracker.game.choice.options.values())))
    change(tracker, name, {"Wounds": str(times)})
    press(tracker, "GM's call")
    press(tracker, "End the fight here")


def party(tracker):
    fighters = tracker.game.state.fighters
    return {each.name: len(each.wounds) for each in fighters if each.team == "party"}


def edit(browser, name, changes):
    """On the page of the reader's own content."""
    panel = browser.open(content_panel())
    set_controls(panel, {"Kind of content": "everhammer-characters"})
    (change,) = (w for w in widgets(panel) if getattr(w, "tooltip", None) == f"Change {name}")
    change.click()
    set_controls(panel, changes)
    press(panel, "Save the change")
    assert problem(panel) == ""


@pytest.fixture(params=["in another tab", "before a reload"])
def elsewhere(request):
    """Make a change on another page, and give the chapter's panels as they then are."""

    def change(browser, panels, make):
        other = Browser(browser.store)
        make(other)
        if request.param == "before a reload":
            return (browser := Browser(other.store)), page(browser)
        browser.store |= other.store
        browser.settle()
        return browser, panels

    return change


@pytest.mark.slow
def test_a_renamed_character_keeps_their_place_and_their_wounds(elsewhere):
    browser = holding(ROSTER, (ASH,))
    fight, tracker = panels = page(browser)
    set_controls(fight, {"You are": "Ash"})
    pick(tracker, "Add to the fight", "Ash")
    wound(tracker, "Ash")

    def rename_and_reuse_the_name(other):
        edit(other, "Ash", {"Name": "Ashe"})
        other.open(everhammer.tracker(roster := everhammer.Roster()))
        roster.add(Character("Ash", air=6))

    browser, (fight, tracker) = elsewhere(browser, panels, rename_and_reuse_the_name)
    pick(tracker, "Add to the fight", "Ash")
    press(tracker, NEXT)
    assert party(tracker) == {"Brannoch": 0, "Isaude": 0, "Ashe": 1, "Ash": 0}
    assert fight.setup.hero == replace(ASH, name="Ashe")
    assert party(page(Browser(browser.store))[1]) == party(tracker)


def test_a_foe_with_a_characters_name_does_not_cost_them_their_wounds():
    browser, gm = Browser(), holding(ROSTER, (Character("Brannoch", rank="npc"),))
    _, theirs = page(gm)
    pick(theirs, "Add to the fight", "Brannoch")
    _, tracker = page(browser)
    browser.follow(gm.copy_link(theirs), tracker)
    pick(tracker, "Add to the fight", "Brannoch")
    wound(tracker, "Brannoch 1")
    set_controls(tracker, {"Foes: Brannoch (guest)": 0})
    press(tracker, NEXT)
    assert party(tracker)["Brannoch"] == 1


def test_beside_a_guest_the_readers_own_characters_still_follow_their_edits(elsewhere):
    guest = Character("Bob", rank="npc")
    gm, browser = holding(ROSTER, (guest,)), holding(ROSTER, (ASH,))
    pick(theirs := page(gm)[1], "Add to the fight", "Bob")
    _, tracker = panels = page(browser)
    browser.follow(gm.copy_link(theirs), tracker)
    pick(tracker, "Add to the fight", "Ash")
    _, (_, tracker) = elsewhere(browser, panels, lambda other: edit(other, "Ash", {"Fire": "8"}))
    fighters = {each.name: each.character for each in tracker.game.state.fighters}
    assert (fighters["Ash"].fire, fighters["Bob"]) == (8, guest)
    assert "guest" not in shown(tracker)


@pytest.mark.slow
def test_a_guest_is_not_replaced_by_a_namesake_that_the_reader_adds(elsewhere):
    guest, mine = Character("Bob", rank="npc"), Character("Bob", fire=9, rank="npc")
    gm, browser = holding(ROSTER, (guest,)), Browser()
    set_controls(theirs := page(gm)[0], {"Your foe is": "Bob"})
    panels = page(browser)
    browser.follow(gm.copy_link(theirs), *panels)
    _, (fight, _) = elsewhere(
        browser,
        panels,
        lambda other: other.store.update({ROSTER.name: ROSTER.write(SlotContents((mine,)))}),
    )
    assert (fight.setup.foe, control(fight, "Your foe is").label) == (guest, "Bob (guest)")
    assert notices(fight) in {"", "Opened from a link."}


def test_a_pin_outlasts_a_change_to_its_character(elsewhere):
    browser = holding(ROSTER, (ASH,))
    fight, _ = panels = page(browser)
    set_controls(fight, {"You are": "Ash"})
    press(fight, "Pin, to compare")
    _, (fight, _) = elsewhere(browser, panels, lambda other: edit(other, "Ash", {"Earth": "5"}))
    assert (
        "You changed You are: Ash (Fire 6, Earth 3, Air 3, Water 3) → Ash (Fire 6, Earth 5"
        in shown(fight)
    )


def test_a_heal_must_be_finished_before_the_next_fight_and_shows_each_cards_effect():
    tracker = everhammer.tracker()
    wound(tracker, "Brannoch", times=2)
    next_fight = control(tracker, NEXT)
    press(tracker, "Heal Brannoch's wound with Earth")
    dice = tracker.game.next_roll.dice
    type_dice(tracker, " ".join("hammer" if "hammer" in die.faces else "blank" for die in dice))
    cards = tracker.game.state.fighters[0].wounds
    assert list(tracker.game.choice.options.values()) == [f"{c.name}. {c.rule}" for c in cards]
    assert NEXT not in shown(tracker)
    next_fight.click()
    assert all(escape(f"{card.name}. {card.rule}") in shown(tracker) for card in cards[1:])
    press(tracker, f"Discard {cards[0].name}")
    press(tracker, NEXT)
    assert tracker.game.state.fighters[0].wounds == cards[1:]


def test_magics_ceiling_in_the_builder_the_odds_and_the_tracker():
    roster, browser = everhammer.Roster(), Browser()
    makers = everhammer.character_builder, everhammer.fight_panel, everhammer.tracker
    builder, fight, tracker = browser.open(*(make(roster) for make in makers))
    set_controls(builder, {"Character": "Isaude"})
    press(builder, "Copy into the builder")
    set_controls(fight, {"You are": "Isaude", "You attack with": "magic"})
    unbounded = fight.headline
    set_controls(builder, {"Can Magic be higher than its linked Element?": True, "Name": "Isa"})
    browser.settle()
    assert "Not legal yet. Magic 5 is higher than Air 4" in builder.headline
    press(builder, "Add to the roster")
    assert "Isa" not in roster
    assert fight.headline != unbounded
    assert tracker.game.state.fighters[1].character == replace(READY["Isaude"], magic=4)
