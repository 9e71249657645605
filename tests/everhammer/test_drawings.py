import re

import pytest

from rules import everhammer
from rules.everhammer import Decks, Situation
from rules.everhammer.cards.numbering import card_number
from rules.everhammer.panels import drawings
from rules.everhammer.panels.worked_fight import worked_step
from rules.everhammer.paper import playing_cards
from rules.everhammer.ranges import ENGAGED, EXTREME, manoeuvres_between
from rules.widgets import everhammer as panels


def test_the_drawn_ranges_add_up_to_the_longest_run():
    costs = re.findall(r">(\d+)</text>", drawings.range_bands().html)
    assert len(costs) == EXTREME
    assert sum(map(int, costs)) == manoeuvres_between(EXTREME, ENGAGED)


@pytest.mark.parametrize(
    ("purple", "outcome"),
    [("blank", "3 left: 2 wounds"), ("double swords", "1 left: 1 wound")],
)
def test_the_drawn_attack_is_read_by_the_rules(purple, outcome):
    drawn = drawings.one_attack(Situation(3, 1), ["hammer"] * 3 + [purple])
    assert f"{outcome}</text>" in drawn.html


def test_a_worked_step_draws_its_own_dice_and_counts_the_extra_one():
    start = everhammer.play([everhammer.READY["Wick"]], [everhammer.READY["Cutpurse"]], seed=1)
    ready = start.roll(["hammer"] * 5).roll(["blank"] * 3)
    won = ready.choose("attack:1").roll(["blank"] * 5 + ["hammer+", "swords", "blank", "blank"])
    step = worked_step("Round 1", "She shoots.", won.roll(["hammer"]), since=ready)
    drawn = re.findall(r'aria-label="([^"]+)"', step.html)
    assert (len(drawn), drawn[5], drawn[-1]) == (10, "yellow hammer+", "yellow hammer")
    assert step.html.count("Hammers:") == 1
    assert "Hammers: 2. Swords: 1. Success, with 1 net hammer." in step.html


def test_every_d66_roll_finds_one_fortune_card_on_the_page_and_on_paper():
    rolls = [f"{tens}{units}" for tens in "123456" for units in "123456"]
    assert re.findall(r"<p>(\d+)\. ", panels.deck("fortune").html) == rolls
    assert re.findall(r"Fortune (\d+)<", playing_cards.sheet("fortune", Decks())) == rolls


def test_locations_go_by_a_d12_and_cards_beyond_66_have_no_number():
    assert (card_number("locations", 7), card_number("fortune", 37)) == ("7", "")
