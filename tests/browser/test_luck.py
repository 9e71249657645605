import pytest
from playwright.sync_api import expect

from tests.browser.reader import (
    headline,
    open_tab,
    panel,
    press,
    settle,
    slide,
    turn_to,
    type_dice,
    wait_until_live,
)

ROWS = "tbody tr"
HIGHLIGHTED = "tbody tr[aria-current]"


@pytest.fixture
def page(live_page):
    return live_page("luck-play")


def throw(roller, asked, *faces):
    expect(roller.locator(".rb-asking")).to_contain_text(asked)
    type_dice(roller, *faces)


def test_rolling_on_the_table(page):
    roller, table = panel(page, "test-your-luck"), panel(page, "the-table-of-luck")
    open_tab(roller, "Set up")
    roller.get_by_role("textbox", name="One opponent's name").fill("the ogre")
    press(roller, "Go to the test")
    throw(roller, "Test your luck (d6)", 5)
    throw(roller, "Roll on the table (d100)", "00")
    expect(headline(roller)).to_contain_text("Lucky! Stitch (100). The ogre deals 2 less damage")

    press(roller, "Makes no sense: reroll")
    throw(roller, "Roll on the table (d100)", 3)
    throw(roller, "See if it happens (d10)", 1)
    expect(headline(roller)).to_have_text("Lucky! Slippery surface (3). The ogre falls prone.")

    press(roller, "Roll for me")
    settle(page)
    open_tab(roller, "Log")
    expect(roller.locator(".rb-log li")).to_have_count(2)
    open_tab(roller, "Test")
    rolled = headline(roller).inner_text()
    roller.get_by_role("link", name="Find it in the table").click()
    page.wait_for_url("**/luck-table.html?*#entry-*")
    wait_until_live(page)
    expect(table.locator(HIGHLIGHTED)).to_be_in_viewport()
    expect(table.locator(HIGHLIGHTED)).to_have_css("outline-style", "solid")
    assert f"({table.locator(f'{HIGHLIGHTED} th').inner_text()})" in rolled


def test_a_score_a_search_and_the_odds(page):
    roller = panel(page, "test-your-luck")
    open_tab(roller, "Set up")
    roller.get_by_role("combobox", name="Way to test").select_option(label="LUCK that wears down")
    press(roller, "Go to the test")
    throw(roller, "Test LUCK 9 (2d6)", 6, 4)
    throw(roller, "Roll on the table (d100)", 11)
    expect(headline(roller)).to_contain_text("Unlucky. LUCK drops to 8. Right of way (11). You")
    expect(roller.locator(".rb-asking")).to_have_text("Test LUCK 8 (2d6)")

    roller.get_by_role("link", name="Find it in the table").click()
    page.wait_for_url("**/luck-table.html?you-are=unlucky#entry-11")
    wait_until_live(page)
    table = panel(page, "the-table-of-luck")
    table.get_by_role("textbox", name="Search the table").press_sequentially("goose")
    expect(table.locator(ROWS)).to_have_count(1)
    expect(table.locator(ROWS)).to_contain_text("A goose takes against you.")

    turn_to(page, "luck")
    explorer = panel(page, "explore-the-odds")
    explorer.get_by_role("combobox", name="Way to test").select_option(label="LUCK that recovers")
    slide(explorer, "Your LUCK", 7)
    expect(headline(explorer)).to_contain_text("You are lucky 58.3% of the time")


def test_the_whole_table_can_be_read_with_javascript_off(new_page, address):
    page = new_page(java_script_enabled=False)
    page.goto(f"{address}book/luck.html")
    expect(page.locator("#the-rules")).to_be_visible()
    page.locator(".pages").get_by_role("link", name="Table").click()
    rows = panel(page, "the-table-of-luck").locator(ROWS)
    expect(rows).to_have_count(100)
    expect(rows.last).to_be_visible()
    expect(rows.last).to_contain_text("Stitch")


def test_a_percentile_roll_is_typed_as_its_two_dice(live_page):
    roller = panel(live_page("luck-play"), "test-your-luck")
    type_dice(roller, 6)
    roller.get_by_role("textbox", name="d100 you rolled").fill("40")
    roller.get_by_role("textbox", name="The units").fill("7")
    press(roller, "Use my roll")
    expect(headline(roller)).to_contain_text("(47)")
