"""The one file that holds everything."""

import json
from base64 import b64encode

import pytest

from rules.storage.limits import MAX_FILE_BYTES
from rules.widgets import dever
from rules.widgets.keeping.file_picker import FilePicker
from rules.widgets.saves import saves_panel
from tests.widgets.browser_store import Browser, tell
from tests.widgets.reader import control, press, problem, set_controls, shown, type_dice, widgets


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
    assert "would replace “Dever: your fight”" in shown(panel)
    press(panel, "Cancel")
    assert phone.store == before
    open_file(panel, file)
    press(panel, "Replace")
    assert phone.store == before | laptop[0].store != before


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b'"version":1', b'"version":2', "newer version of the book"),
        (b"[3]", b"[7]", "“Dever: your fight” is damaged. Combat roll: a d6 must be"),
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
    open_file(panel, b"", size=MAX_FILE_BYTES + 1)
    assert "larger than 2 MB" in problem(panel)


def test_what_cannot_be_opened_does_not_spoil_the_file():
    browser, _ = after_a_roll("3")
    browser.store["duel.play"] = "{"
    panel = browser.open(saves_panel())
    assert list(json.loads(exported(browser, panel))["saved"]) == ["dever.play"]
    assert "“The duel: your duel” is left out" in shown(panel)


def test_forgetting_asks_first():
    browser, panel = after_a_roll("3")
    control(panel, "What to forget").label = "Dever: your fight"
    press(panel, "Forget it")
    assert browser.store
    press(panel, "Forget")
    assert not browser.store
