import re
from html import unescape
from random import Random

import pytest
from hypothesis import given, settings

from rules import RulesError, duel
from rules.duel import Rulings, moves
from rules.widgets import duel as panels
from rules.widgets import percent
from rules.widgets.custom import Plot
from tests.duel.strategies import setups
from tests.widgets.reader import (
    control,
    next_button,
    open_tab,
    press,
    problem,
    set_controls,
    shown,
    type_dice,
    widgets,
)


def charts(panel):
    return [each.chart for each in widgets(panel) if isinstance(each, Plot)]


def words(panel):
    return " ".join(unescape(re.sub("<[^>]+>", " ", shown(panel))).split())


def test_the_explorer_opens_on_an_even_duel():
    panel = panels.explorer()
    assert panel.headline == (
        "The attacker wins 47.4% of the time, the defender 47.4%, and both fall 5.1%. "
        "A duel lasts 4.0 rounds on average."
    )
    assert "Attacker +2 70.2% +20.2 Attacker +1 62.5% +12.5 Nobody 50.0% 0" in words(panel)
    assert "Best play 50.0% 0 The rule of thumb 49.5% −0.5" in words(panel)


def test_every_ending_is_named_under_its_bar():
    endings = panels.explorer().figures()[0]
    assert endings.layout.xaxis.ticktext == ("Attacker", "Both fall", "Defender")


@pytest.mark.slow
@settings(max_examples=10)
@given(setups(12))
def test_the_explorer_shows_the_odds_of_whatever_is_on_its_controls(setup):
    panel = panels.explorer()
    sides = {
        "Attacker wounds": setup.attacker_wounds,
        "Defender wounds": setup.defender_wounds,
        "Starting Advantage": setup.advantage,
        "Attacker tactic": setup.attacker_tactic,
        "Defender tactic": setup.defender_tactic,
    }
    switches = {each.question: getattr(setup.rulings, each.id) for each in Rulings.switches()}
    set_controls(panel, sides | switches)
    assert (panel.setup, problem(panel)) == (setup, "")

    odds = duel.odds(**vars(setup))
    endings, rounds, _ = panel.figures()
    expected = [100 * odds.chance(name) for name in ("attacker", "both", "defender")]
    assert endings.data[0].y == pytest.approx(expected)
    assert sum(rounds.data[0].y) == pytest.approx(100)
    assert percent(odds.score("attacker")) in words(panel)


def test_the_move_chart_follows_the_position_and_the_holder():
    panel = panels.explorer()
    assert "attacker's best move if given Advantage +1" in charts(panel)[-1].title
    set_controls(panel, {"Attacker wounds": 4, "Defender wounds": 1, "Starting Advantage": -2})
    chart = charts(panel)[-1]
    assert "defender's best move with Advantage +2, and 1 wound left against 4" in chart.title
    # The defender rolled 1: it mends that miss, unless the attacker's hit would end the duel.
    assert chart.table().rows[0] == ["1", *["Mine"] * 3, *["[Theirs]"] * 3]
    assert "What the defender's tactic does" in words(panel)


def test_the_move_chart_draws_each_word_and_box_in_its_place():
    chart = panels.move_chart()
    figure = chart.figure()
    across, down = figure.layout.xaxis.ticktext, figure.layout.yaxis.ticktext
    (cells,) = figure.data
    drawn = {
        (int(across[x]), int(down[round(base + 0.5)])): text
        for x, base, text in zip(cells.x, cells.base, cells.text, strict=True)
    }
    names = {"keep": "Keep", "reroll:own": "Mine", "reroll:other": "Theirs"}
    assert drawn == {dice: names[move] for dice, move in duel.odds(3, 3, 1).best_moves().items()}
    boxes = {(across[round(box.x1)], down[round(box.y1)]) for box in figure.layout.shapes}
    assert boxes == {("5", "4"), ("1", "6")}
    assert chart.picture().count('fill="none"') == 2


def test_the_move_chart_shows_certainties_and_needs_a_holder():
    table = repr(panels.move_chart(advantage=2, rulings=Rulings(certainty=True)))
    assert ("[Hit]" in table, "[Parry]" in table) == (True, True)
    assert "Theirs" not in repr(panels.move_chart(rulings=Rulings(own_die_only=True)))
    with pytest.raises(RulesError, match="Advantage must be -2, -1, 1 or 2, not 0"):
        panels.move_chart(advantage=0)


def test_a_tactic_as_good_as_best_play_changes_nothing():
    # These two are equal by different moves, which floats told apart.
    panel = panels.explorer()
    set_controls(panel, {"Defender wounds": 1, "Defender tactic": "rule_of_thumb"})
    for switch in Rulings.switches()[1:]:
        control(panel, switch.question).value = True
    assert re.search(r"Best play (\S+) 0 .* Reroll my own miss \1 0 ", words(panel))


def test_the_printed_tables_follow_the_switches():
    assert panels.hit_table(Rulings(doubles_block=True)).rows[5][5:] == ["Both", "Miss"]
    assert panels.advantage_table(Rulings(low_roller_gains=True)).rows[0][-1] == "−2"


def test_the_vs6_tables_hold_the_same_results_in_other_places():
    by_subtracting, by_lower = (
        [cell for row in panels.vs6_table(reading).rows for cell in row[1:]]
        for reading in ("subtract", "lower")
    )
    assert by_subtracting != by_lower
    assert sorted(by_subtracting) == sorted(by_lower)


@pytest.mark.parametrize(
    ("modifier", "needed", "vs6", "fudge"),
    [(0, 2, "27.8%", "18.5%"), (3, 8, "2.8%", "0.0%"), (5, 0, "100.0%", "100.0%")],
)
def test_the_vs6_panel(modifier, needed, vs6, fudge):
    panel = panels.vs6_panel()
    set_controls(panel, {"Modifier": modifier, "Result needed": needed})
    assert re.findall(r"[\d.]+%", panel.headline) == [vs6, vs6, fudge]
    subtracting, lower, _ = panel.figures()[0].data
    assert subtracting.y == lower.y


def test_a_typed_duel_against_the_book():
    panel = panels.play_panel()
    assert panel.headline == "Your chance to win from here is 47.4%, if you play your best."
    assert "Type the attacker's first" in words(panel)
    type_dice(panel, "1 2")
    type_dice(panel, "2 1")
    assert "The defender spends a point to reroll their own 1." in words(panel)
    assert "Type the attacker's first" not in words(panel)
    type_dice(panel, "1")
    type_dice(panel, "6 1")
    press(panel, "Keep the dice")
    type_dice(panel, "6 1")
    press(panel, "Keep the dice")
    type_dice(panel, "6 1")
    assert panel.headline.startswith("Your chance to win from here is 100.0%")
    press(panel, "Keep the dice")
    assert (panel.headline, problem(panel)) == ("You win!", "")


def test_the_advice_scores_each_move():
    panel = panels.play_panel()
    set_controls(panel, {"Attacker's wounds": 1, "Defender's wounds": 1, "Starting Advantage": 1})
    assert "advice" not in words(panel)
    type_dice(panel, "2 5")
    assert "Best: reroll my 2." not in words(panel)
    assert "Best: reroll my 2." in shown(panel)
    assert "Keep the dice: 0.0%\nReroll my 2: 25.0%\nReroll their 5: 25.0%" in shown(panel)


def test_two_friends_are_each_asked_in_turn():
    panel = panels.play_panel()
    control(panel, "Defender is played by").label = "A person"
    assert panel.headline == "With best play, the attacker wins 47.4% and the defender 47.4%."
    set_controls(panel, {"I roll my own dice": True})
    type_dice(panel, "1 6")
    type_dice(panel, "5 2")
    assert "What does the defender do?" in words(panel)
    press(panel, "Reroll their 5")
    type_dice(panel, "6")
    press(panel, "Keep the dice")
    type_dice(panel, "1 2")
    assert "What does the attacker do?" in words(panel)


@pytest.mark.parametrize(
    ("attacker", "defender", "dice", "verdict"),
    [
        (None, "best", "1 6", "You fall: the book wins."),
        ("best", None, "1 6", "You win!"),
        (None, "best", "6 6", "You both fall, in the same round."),
        (None, None, "1 6", "The defender wins!"),
        ("best", "best", "6 6", "Both fall, in the same round."),
    ],
)
def test_the_verdict_is_told_to_whoever_is_playing(attacker, defender, dice, verdict):
    panel = panels.play_panel()
    set_controls(panel, {"Attacker's wounds": 1, "Defender's wounds": 1})
    for side, tactic in [("Attacker", attacker), ("Defender", defender)]:
        menu = control(panel, f"{side} is played by")
        menu.index = [value for _, value in menu.options].index(tactic)
    type_dice(panel, dice)
    assert panel.headline == verdict


def test_copying_the_explorers_duel_brings_its_switches_but_not_its_tactics():
    explorer = panels.explorer()
    panel = panels.play_panel(explorer)
    set_controls(
        explorer,
        {
            "Defender wounds": 5,
            "Starting Advantage": 2,
            "Attacker tactic": "never_reroll",
            "Can +2 buy a sure hit or a parry?": True,
        },
    )
    press(panel, "Copy the explorer's duel")
    type_dice(panel, "1 6")
    press(panel, "Make it a sure hit")
    assert panel.game.state[:3] == (2, 4, -2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_any_buttons_lead_to_an_ending_under_any_switches(seed):
    panel, player = panels.play_panel(), Random(seed)
    control(panel, "Defender is played by").label = "A person"
    for bit, switch in enumerate(Rulings.switches()):
        control(panel, switch.question).index = seed >> bit & 1
    while not panel.game.ending:
        if choice := panel.game.choice:
            press(panel, player.choice(list(choice.options.values())))
        else:
            type_dice(panel, " ".join(str(player.randint(1, 6)) for _ in panel.game.next_roll.dice))
        assert problem(panel) == ""
    assert "falls" in words(panel)


def tiles(panel):
    return re.findall(r'aria-label="The [^"]* die: ([^"]+)"', shown(panel))


def test_the_dice_that_ended_a_round_stay_on_show():
    panel = panels.play_panel()
    set_controls(panel, {"Defender is played by": None, "I roll my own dice": True})
    assert tiles(panel) == ["not rolled"] * 2
    type_dice(panel, "6 1")
    assert tiles(panel) == ["6", "1"]
    type_dice(panel, "2 5")
    press(panel, panel.game.choice.options[moves.REROLL_OWN])
    assert tiles(panel) == ["not rolled", "5"]
    type_dice(panel, "3")
    press(panel, panel.game.choice.options[moves.KEEP])
    assert (tiles(panel), panel.game.state.dice) == (["3", "5"], (0, 0))


def test_a_reroll_with_the_books_dice_is_one_press_and_one_undo():
    panel = panels.play_panel()
    set_controls(panel, {"Starting Advantage": 2})
    type_dice(panel, "2 5")
    assert next_button(panel).description == "Reroll my 2"
    next_button(panel).click()
    assert (panel.game.state.advantage, panel.game.state.hand.landed) == (1, True)
    press(panel, "Undo")
    assert panel.game.state == (3, 3, 2, (2, 5))


def test_the_gm_changes_a_side_it_yields_and_another_steps_in():
    panel = panels.play_panel()
    type_dice(panel, "4 4")
    open_tab(panel, "Change")
    set_controls(panel, {"Wounds left": "5"})
    press(panel, "Change it")
    assert percent(duel.odds(5, 2).chance("attacker")) in panel.headline
    assert tiles(panel) == ["4", "4"]

    open_tab(panel, "Change")
    press(panel, "Take out of the fight")
    assert panel.headline == "You yield: the book wins."
    open_tab(panel, "Change")
    control(panel, "What to do").label = "Step in for the attacker"
    set_controls(panel, {"Their name": "<i>Mercutio", "Wounds": "1"})
    press(panel, "Add to the fight")
    assert percent(duel.odds(1, 2).chance("attacker")) in panel.headline
    assert "<i>Mercutio Wounds left 1 of 1 Attacker: you" in words(panel)


def test_the_dice_on_show_are_those_of_the_log_when_the_book_rerolls():
    panel = panels.play_panel()
    set_controls(panel, {"Attacker is played by": "best", "Attacker's wounds": 20})
    set_controls(panel, {"Defender's wounds": 20})
    while not panel.game.ending:
        press(panel, "Roll for me")
        lying = []
        for entry in panel.game.latest:
            if both := re.match(r"Attacker and defender roll: (\d) and (\d)", entry.text):
                lying = list(both.groups())
            elif one := re.match(r"Reroll of the (\w+)'s die: (\d)", entry.text):
                lying[one[1] == "defender"] = one[2]
        assert tiles(panel) == lying
