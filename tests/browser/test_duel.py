import re

from playwright.sync_api import expect

from rules import duel
from rules.widgets import percent
from tests.browser.reader import headline, open_tab, panel, press, settle, slide, type_dice


def pick(scope, name, label):
    scope.get_by_role("combobox", name=name).select_option(label=label)


def test_a_duel_against_the_book_with_a_reroll_on_each_side(live_page):
    play = panel(live_page("duel-play"), "play-a-duel")
    latest = play.get_by_role("log")
    open_tab(play, "Set up")
    play.get_by_label("I roll my own dice").check()
    open_tab(play, "Fight")
    type_dice(play, 1, 2)
    expect(latest).to_contain_text("A feint")
    type_dice(play, 3, 1)
    expect(latest).to_contain_text("The defender spends a point to reroll their own 1")
    type_dice(play, 7)
    expect(play.get_by_role("alert")).to_contain_text("from 1 to 6, not 7")
    type_dice(play, 2)
    expect(latest).to_contain_text("The attacker gains Advantage +1")

    type_dice(play, 2, 3)
    expect(play.get_by_role("img", name="The defender's die: 3")).to_be_visible()
    play.get_by_text("Ask the book's advice").click()
    expect(play.get_by_text("Best: reroll my 2.")).to_be_visible()
    press(play, "Close")
    press(play, "Reroll my 2")
    type_dice(play, 6)
    expect(latest).to_contain_text("A hit: the defender has 2 wounds left")

    for told in ("A sacrifice", "the defender falls"):
        type_dice(play, 6, 4)
        press(play, "Keep the dice")
        expect(latest).to_contain_text(told)
    expect(headline(play)).to_have_text("You win!")


def test_two_friends_share_the_screen_and_the_books_dice(live_page):
    play = panel(live_page("duel-play"), "play-a-duel")
    press(play, "Set up the fight")
    pick(play, "Defender is played by", "A person")
    pick(play, "Starting Advantage", "Defender +2")
    press(play, "Go to the fight")
    expect(headline(play)).to_contain_text("and the defender 68.0%.")
    press(play, "Roll for me")
    for move in ("Reroll my", "Reroll their"):  # Each rolls the die that it picks up.
        expect(play.get_by_text("What does the defender do?")).to_be_visible()
        press(play, move)
        settle(play.page)
    expect(play.get_by_role("log")).to_contain_text(re.compile("attacker's die.*Advantage"))
    expect(play.get_by_role("button", name="Roll for me")).to_be_visible()


def test_the_explorer_redraws_its_answer_and_its_best_moves(live_page):
    explorer = panel(live_page("duel"), "explore-the-odds")
    moves = explorer.locator(".rb-chart").last.locator(".bartext")
    expect(moves).to_have_count(36)
    slide(explorer, "Defender wounds", 1)
    pick(explorer, "Starting Advantage", "Attacker +2")
    pick(explorer, "Defender tactic", "Never reroll")
    odds = duel.odds(3, 1, 2, defender_tactic="never_reroll")
    expect(headline(explorer)).to_contain_text(f"attacker wins {percent(odds.chance('attacker'))}")
    kept = list(odds.best_moves().values()).count("keep")
    expect(moves.filter(has_text="Keep")).to_have_count(kept)

    press(explorer, "Rulings")
    explorer.get_by_role("radio", name="The lower die").check()
    odds = duel.odds(3, 1, 2, duel.Rulings(low_roller_gains=True), defender_tactic="never_reroll")
    expect(headline(explorer)).to_contain_text(f"both fall {percent(odds.chance('both'))}")


def test_a_modifier_moves_vs6_and_fudge(live_page):
    vs6 = panel(live_page("duel-odds"), "vs6-and-fudge-dice")
    slide(vs6, "Modifier", 2)
    expect(headline(vs6)).to_contain_text("58.3% by the lower die, and 61.7% on 4dF")


def test_the_rules_tables_are_labelled_and_need_no_javascript(new_page, address):
    page = new_page(java_script_enabled=False)
    page.goto(f"{address}book/duel.html")
    tables = page.locator("#the-rules .rb-dice-table")
    expect(tables).to_have_count(2)
    for table, corner in zip(tables.all(), ["Hit", "+2"], strict=True):
        expect(table.get_by_role("columnheader", name="Attacker's die")).to_be_visible()
        expect(table.get_by_role("rowheader", name="Defender's die")).to_be_visible()
        expect(table.locator("tbody td")).to_have_count(36)
        expect(table.locator("tbody td").nth(5)).to_have_text(corner)
