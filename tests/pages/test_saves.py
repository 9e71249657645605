"""The one file that holds everything."""

import json
from base64 import b64encode

import pytest

from rules.dever import Enemy, Rulings
from rules.dever import saves as dever_slots
from rules.everhammer import Character, Decks
from rules.everhammer import saves as everhammer_slots
from rules.everhammer.cards.injury import Injury
from rules.storage.limits import MAX_SAVE_BYTES
from rules.storage.slot import SlotContents
from rules.widgets import dever
from rules.widgets.file_picker import FilePicker
from rules.widgets.saves import saves_panel
from tests.widgets.browser_store import Browser, notices, tell
from tests.widgets.reader import (
    control,
    open_another,
    press,
    problem,
    set_controls,
    shown,
    type_dice,
    widgets,
)


def open_file(panel, content, size=None):
    (picker,) = (each for each in widgets(panel) if isinstance(each, FilePicker))
    data = None if size else b64encode(content).decode()
    tell(picker, name="mine.json", size=size or len(content), base64=data)


def after_a_roll(face):
    browser = Browser()
    type_dice(browser.open(dever.play_panel()), face)
    return browser, browser.open(saves_panel())


def exported(browser, panel):
    press(panel, "Download it all")
    (text,) = browser.downloads.values()
    return text.encode()


def test_a_file_carries_everything_to_another_browser():
    laptop, panel = after_a_roll("3")
    phone = Browser()
    theirs = phone.open(saves_panel())
    assert theirs.headline == "Nothing is saved in this browser yet."
    open_file(theirs, exported(laptop, panel))
    assert (phone.store, theirs.headline) == (laptop.store, "This browser holds 1 saved thing.")


def test_replacing_asks_first_and_leaves_the_rest():
    file = exported(*(laptop := after_a_roll("3")))
    phone = Browser()
    explorer, play = phone.open(dever.explorer(), dever.play_panel())
    set_controls(explorer, {"Hero SKILL": 3})
    type_dice(play, "5")
    panel, before = phone.open(saves_panel()), dict(phone.store)
    open_file(panel, file)
    assert "has its own version of “Dever: your heroes”" in shown(panel)
    press(panel, "Cancel")
    assert phone.store == before
    open_file(panel, file)
    press(panel, "Replace")
    assert phone.store == before | laptop[0].store != before
    assert "It has replaced “Dever: your heroes”" in shown(panel)
    press(panel, "Undo")
    assert phone.store == before


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b'"version":2', b'"version":3', "newer version of the book"),
        (b"[3]", b"[7]", "“Dever: your heroes” is damaged. Combat roll: a d6 must be"),
        (b'"combat"', b'"dance"', "Step 1 answers 'dance'"),
        (b'"skill":9', b'"skill":"9"', "“skill” must be a whole number, not '9'"),
        (b'"dever.play"', b'"chess.play"', "'chess.play', which this version"),
        (b"\n}}\n", b"", "cut off"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(old, new, reason):
    browser, panel = after_a_roll("3")
    before, file = dict(browser.store), exported(browser, panel)
    assert old in file
    open_file(panel, file.replace(old, new))
    assert reason in problem(panel)
    assert browser.store == before


def test_a_large_file_is_refused_unread():
    panel = Browser().open(saves_panel())
    open_file(panel, b"", size=MAX_SAVE_BYTES + 1)
    assert "larger than 8 MB" in problem(panel)


def test_what_cannot_be_opened_does_not_spoil_the_file():
    browser, _ = after_a_roll("3")
    browser.store["duel.play"] = "{"
    panel = browser.open(saves_panel())
    assert list(json.loads(exported(browser, panel))["saved"]) == ["dever.play"]
    assert "“The duel: your matches” is left out" in shown(panel)


def test_forgetting_can_be_undone_and_forgetting_everything_asks_first():
    browser, panel = after_a_roll("3")
    before = dict(browser.store)
    control(panel, "What to forget").label = "Dever: your heroes"
    press(panel, "Forget it")
    assert not browser.store
    press(panel, "Undo")
    control(panel, "What to forget").label = "Everything"
    press(panel, "Forget it")
    assert browser.store == before
    press(panel, "Forget")
    assert not browser.store
    press(panel, "Undo")
    assert browser.store == before


def device(fire, face, *, floored):
    """A browser with something of each kind, in a version of its own."""
    ash, only_here = Character("Ash", fire=fire), Character(f"Fire {fire}")
    lists = {
        everhammer_slots.ROSTER: (ash, only_here),
        everhammer_slots.DECKS: Decks(wounds=(Injury("Cut", f"{fire} deep."),), images=("A gate",)),
        dever_slots.ENEMIES: (Enemy(fire, 9, name="Hag"), Enemy(1, 1, name="Rat")),
        dever_slots.RULINGS: Rulings(floor_total=floored),
    }
    browser = Browser({slot.name: slot.write(SlotContents(value)) for slot, value in lists.items()})
    type_dice(play := browser.open(dever.play_panel()), face)
    return browser, play.game


def test_keeping_both_loses_nothing_of_the_browsers_or_the_files():
    (laptop, theirs), (phone, mine) = device(7, "3", floored=True), device(5, "6", floored=False)
    file, panel = exported(laptop, laptop.open(saves_panel())), phone.open(saves_panel())
    for _ in range(2):  # The second time adds nothing.
        open_file(panel, file)
        press(panel, "Keep both")

    def held(slot):
        return slot.read(phone.store[slot.name]).value

    roster, decks = held(everhammer_slots.ROSTER), held(everhammer_slots.DECKS)
    assert {each.name: each.fire for each in roster} == {
        "Ash": 5,
        "Fire 5": 3,
        "Fire 7": 3,
        "Ash (2)": 7,
    }
    assert len({each.id for each in roster}) == len(roster)
    assert ([card.name for card in decks.wounds], decks.images) == (["Cut", "Cut (2)"], ("A gate",))
    assert [each.name for each in held(dever_slots.ENEMIES)] == ["Hag", "Rat", "Hag (2)"]
    assert held(dever_slots.RULINGS) == Rulings()

    play = Browser(phone.store).open(dever.play_panel())
    assert (play.game.log, play.game.setup, len(play.saved.aside)) == (theirs.log, theirs.setup, 1)
    assert "rulings here came with a link or a file" in notices(play)
    open_another(play, "Heroes")
    assert (play.game.log, play.game.setup) == (mine.log, mine.setup)
