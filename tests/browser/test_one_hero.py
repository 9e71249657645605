from playwright.sync_api import expect

from rules.core.words import percent
from rules.one_hero import GOBLIN, MIRA, WARDEN, Tables, odds
from tests.browser.reader import headline, panel, press, slide, type_dice


def test_miras_example_with_typed_dice(live_page):
    play = panel(live_page("one-hero"), "play-a-fight")
    bands, asking = play.locator(".rb-bands > li"), play.locator(".rb-asking")
    expect(bands.nth(1).locator("li")).to_have_count(3)
    type_dice(play, 9)
    press(play, "Move from Near to Close")
    expect(bands.first.locator("li")).to_have_count(3)
    play.get_by_label("Show each option's chance").check()
    expect(play.get_by_role("row", name="(best)").first).to_contain_text(">99.9%", timeout=90_000)
    press(play, "Attack Goblin Sneak 1")
    for question, dice in [
        ("Attack test, needing 16", [11]),
        ("Fray against Goblin Sneak 2", [5]),
        ("Defence test, needing 13", [15]),
        ("Its damage", [3]),
        ("Morale test with Advantage, needing 11", [14, 6]),
    ]:
        expect(asking).to_contain_text(question)
        type_dice(play, *dice)
    expect(headline(play)).to_have_text("You rout them: the enemy withdraws.")
    expect(play.locator(".rb-log")).to_contain_text("Bandit Raider withdraws.")
    expect(play.locator(".rb-fighter").first).to_contain_text("HP 12 of 12")


def test_slow_work_shows_progress_and_gives_way_to_new_input(live_page):
    page = live_page("one-hero")
    explorer = panel(page, "explore-the-odds")
    opening = headline(explorer).inner_text()
    slide(explorer, "Ogre Enforcer (Elite)", 3)
    explorer.get_by_label("Tactic").select_option("Best play")
    expect(explorer.locator(".rb-pacer")).to_contain_text("Mapping the fight")
    expect(explorer.get_by_role("progressbar")).to_be_visible()

    explorer.get_by_label("Tactic").select_option("Just attack")
    slide(explorer, "Ogre Enforcer (Elite)", 0)
    expect(explorer.get_by_role("progressbar")).to_be_hidden()
    expect(headline(explorer)).to_have_text(opening)

    tables = panel(page, "the-lost-tables")
    press(tables, "Guard and Threat")
    tables.get_by_label("Boss Guard").select_option("0")
    kinder = odds(MIRA, [GOBLIN, GOBLIN, WARDEN], start="near", tables=Tables(guard=(2, 0, -2, 0)))
    expect(headline(explorer)).to_contain_text(percent(kinder.success))
    expect(explorer.locator(".rb-worth")).not_to_contain_text("…")


def test_enter_submits_your_own_words(live_page):
    play = panel(live_page("one-hero"), "play-a-fight")
    type_dice(play, 1)
    press(play, "Interact")
    words = play.get_by_role("textbox", name="In your own words")
    words.press_sequentially("Kick the brazier")
    words.press("Enter")
    expect(words).to_be_hidden()
    press(play, "Only the story changes")
    expect(play).to_contain_text("Kick the brazier")
