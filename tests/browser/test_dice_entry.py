import pytest
from playwright.sync_api import expect

from rules.core.dice import Die
from rules.everhammer import Pool
from rules.everhammer.panels.symbols import SYMBOLS
from rules.widgets.custom import source, styles
from tests.browser import access
from tests.browser.reader import panel, press, settle, slide
from tests.widgets.one_roll import AVERAGE, COIN, OneRoll

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True}

_DRAW = """async ([script, state]) => {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const model = { get: (name) => state[name], on() {}, send: (sent) => { window.sent = sent; } };
  (await import(address)).default.render({ model, el: document.querySelector("#entry") });
}"""


@pytest.fixture
def unfolded(new_page):
    """Draws an entry by itself, for dice that no page of the book rolls."""

    def draw(table):
        page, table.entry.unfolded = new_page(**PHONE), True
        frame = '<div class="rb-panel" style="width: 320px"><div id="entry"></div></div>'
        page.set_content(f"<style>{styles('panels')}</style>{frame}")
        state = table.entry.get_state(["dice", "order", "symbols", "help", "asked", "unfolded"])
        page.evaluate(_DRAW, [source("dice-entry.js"), state])
        return page.locator("#entry")

    return draw


def enter_by(scope, way):
    scope.get_by_label("How to enter your dice").select_option(way)


def key(scope, symbol):
    return scope.get_by_role("button", name=f"Add 1 {symbol},")


def test_an_attack_takes_a_tap_for_each_symbol_and_one_more(live_page):
    page = live_page("everhammer", **PHONE)
    pool = panel(page, "build-a-pool")
    said, verdict = pool.locator(".rb-dice-said"), pool.get_by_role("log")
    slide(pool, "Your Element", 4)
    expect(pool.locator(".rb-asking")).to_contain_text("4 blue d8 + 1 yellow d6")
    pool.get_by_text("Or enter your own dice").tap()
    expect(pool).to_contain_text("the book places them on dice for you")

    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    for symbol in ("hammer", "hammer", "hammer", "eagle", "sword", "sword"):
        key(pool, symbol).tap()
        assert not page.locator("[data-settling]").count()  # Or a quick next tap would be lost.
    expect(said).to_have_text("3 hammers, 1 eagle, 2 swords")
    assert access.axe(page) == []
    pool.get_by_role("button", name="Use my roll").tap()
    expect(verdict).to_contain_text("Success, with 1 net hammer.")
    assert page.evaluate("taps") == 7

    # A refusal keeps the tally, so that it can be put right.
    for symbol in ("hammer+", "comet"):
        key(pool, symbol).tap()
    press(pool, "Use my roll")
    expect(pool).to_contain_text("cannot show 1 hammer+ and 1 comet at once")
    press(pool, "Take back")
    expect(said).to_have_text("1 hammer+")
    press(pool, "Use my roll")
    expect(pool.locator(".rb-symbol-keys > button")).to_have_count(4)
    settle(page)
    enter_by(pool, "By totals")
    pool.get_by_label("How many hammers").fill("1")
    pool.get_by_label("How many hammers").press("Enter")
    expect(verdict).to_contain_text("Success, with 2 net hammers.")
    expect(pool.get_by_label("How many swords")).to_be_empty()


@pytest.mark.parametrize("way", ["By taps", "By totals", "Ordinary dice"])
def test_unfolded_it_fits_in_two_rows_of_full_size_targets(unfolded, way):
    entry = unfolded(OneRoll(*Pool(4, 1, 0, 3, 1).dice(), symbols=SYMBOLS))
    for button in entry.locator(".rb-symbol-keys > button").all():
        button.tap()
    enter_by(entry, way)
    assert entry.bounding_box()["height"] <= 110
    boxes = [
        each.bounding_box() for each in entry.locator(":is(button, input, select):visible").all()
    ]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_taps_and_typed_totals_are_one_tally(unfolded):
    entry = unfolded(OneRoll(*Pool(blue=4).dice(), symbols=SYMBOLS))
    key(entry, "eagle").tap()
    enter_by(entry, "By totals")
    expect(entry.get_by_label("How many eagles")).to_have_value("1")
    entry.get_by_label("How many hammers").fill("2")
    enter_by(entry, "By taps")
    key(entry, "hammer").tap()
    expect(entry.locator(".rb-dice-said")).to_have_text("3 hammers, 1 eagle")


def test_a_readers_own_faces_are_tapped_in_order(unfolded):
    table = OneRoll(AVERAGE, Die(20), AVERAGE, COIN)
    entry = unfolded(table)
    for name in ("5", "4", "Take back", "2", "<b>tails</b>"):
        entry.get_by_role("button", name=name, exact=True).tap()
    expect(entry.locator(".rb-dice-said")).to_have_text("5, 2, <b>tails</b>")
    entry.get_by_label("the d20 you rolled").fill("17")
    press(entry, "Use my roll")
    table.send(entry.page.evaluate("sent"))
    assert table.game.state == (6, 17, 1, 2)
