import re

from playwright.sync_api import expect

from tests.browser.reader import headline, panel, press, slide, type_dice


def test_a_fight_with_typed_dice_a_slip_an_undo_and_a_failed_escape(play_page):
    play = panel(play_page, "play-a-fight")
    rounds = play.locator(".rb-log li")
    type_dice(play, 6)
    expect(rounds.first).to_contain_text("Foe takes 5 and has 7 STAMINA left")
    before = headline(play).inner_text()

    type_dice(play, 7)
    expect(play.get_by_role("alert")).to_contain_text("from 1 to 6, not 7")
    assert (headline(play).inner_text(), rounds.count()) == (before, 1)

    type_dice(play, 1)
    expect(rounds).to_have_count(2)
    expect(play.get_by_role("alert")).to_have_count(0)
    press(play, "Undo")
    expect(headline(play)).to_have_text(before)

    press(play, "Try to flee")
    type_dice(play, 6, 5)
    expect(rounds.first).to_contain_text("Unlucky. LUCK drops to 8")
    type_dice(play, 6)
    expect(rounds.first).to_contain_text("has 2 STAMINA left")
    type_dice(play, 4)
    expect(headline(play)).to_have_text("You win!")


def test_two_page_loads_roll_different_dice(live_page):
    def dice_of_a_long_fight():
        play = panel(live_page("dever-play"), "play-a-fight")
        press(play, "Set up the fight")
        slide(play, "Your STAMINA", 40)
        slide(play, "Foe 1 STAMINA", 40)
        expect(play.locator(".rb-scene")).to_have_text(re.compile("40 of 40.*40 of 40"))
        rounds = play.locator(".rb-log li")
        while "from here" in headline(play).inner_text():
            played = rounds.count()
            press(play, "Roll for me")
            expect(rounds).to_have_count(played + 1)
        return re.findall(r"Combat roll: (\d)", play.inner_text())

    first = dice_of_a_long_fight()
    assert len(first) >= 8
    assert dice_of_a_long_fight() != first
