import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ipywidgets import Checkbox, IntSlider, RadioButtons

from rules import dever
from rules.dever import Enemy, Hero, Rulings
from rules.dever.panels import outputs
from rules.widgets import dever as panels
from rules.widgets import percent
from rules.widgets.custom import Plot
from tests.widgets.reader import control, press, problem, set_controls, shown, widgets

EXPLORERS = [panels.explorer, panels.gauntlet_panel, panels.flee_panel, panels.classic_panel]


def test_the_explorer_opens_on_a_close_fight_with_no_luck():
    panel = panels.explorer()
    assert panel.headline == "You win 44.5% of the time, and a win costs about 7 STAMINA."
    assert control(panel, "Hero LUCK").value == 0


def test_the_charts_hold_the_odds():
    panel = panels.explorer()
    set_controls(panel, {"Enemy SKILL": 9})
    endings, stamina, rounds, heat = panel.figures()
    assert endings.data[0].text == ("85.4%", "6.5%", "8.1%")
    assert sum(stamina.data[0].y) == pytest.approx(100 * 415 / 486)
    assert sum(rounds.data[0].y) == pytest.approx(100)
    ring = heat.layout.shapes[0]
    assert heat.data[0].z[round(ring.y0 + 0.5)][round(ring.x0 + 0.5)] == pytest.approx(415 / 486)


@pytest.mark.parametrize("switch", Rulings.switches(), ids=lambda switch: switch.id)
def test_each_switch_changes_the_odds(switch):
    panel = panels.explorer()
    set_controls(panel, {"Hero SKILL": 6, "Hero STAMINA": 16, "Hero LUCK": 12, "Enemy STAMINA": 3})
    before = panel.figures()[0].data[0].y
    control(panel, switch.question).index = 1
    odds = dever.odds(Hero(6, 16, 12), Enemy(10, 3), Rulings(**{switch.id: True}))
    assert percent(odds.chance("win")) in panel.headline
    assert panel.figures()[0].data[0].y != before
    assert "Rulings: 1 switched" in shown(panel)


def test_an_immune_enemy():
    panel = panels.explorer()
    set_controls(panel, {"Enemy is immune to your weapon": True})
    assert panel.headline == "You win 0.0% of the time: you die."
    set_controls(panel, {"Hero SKILL": 14})
    assert panel.headline == "You win 0.0% of the time: it is a stalemate."
    assert "The fight never ends" in shown(panel)


def test_the_classic_comparison_against_an_immune_foe():
    panel = panels.classic_panel()
    set_controls(panel, {"Foe is immune to your weapon": True, "Your SKILL": 18})
    assert "stalemate under the Deviation, and you die under classic" in panel.headline


def test_a_very_long_fight_is_charted_whole():
    panel = panels.explorer()
    changes = {"Hero SKILL": 13, "Hero STAMINA": 40, "Enemy is immune to your weapon": True}
    set_controls(panel, changes)
    bars = panel.figures()[2].data[0].y
    assert (sum(bars), max(bars) < 15) == (pytest.approx(100), True)


@pytest.mark.slow
@pytest.mark.parametrize("make", EXPLORERS)
@settings(max_examples=12)
@given(data=st.data())
def test_any_setting_gives_an_answer_and_valid_figures(make, data):
    panel = make()
    for widget in list(widgets(panel)):
        if isinstance(widget, IntSlider):
            ends = st.sampled_from([widget.min, widget.max])
            widget.value = data.draw(ends | st.integers(widget.min, widget.max))
        elif isinstance(widget, Checkbox):
            widget.value = data.draw(st.booleans())
        elif isinstance(widget, RadioButtons):
            widget.index = data.draw(st.integers(0, len(widget.options) - 1))
        assert problem(panel) == ""
    for figure in panel.figures():  # plotly.py refuses a property that Plotly lacks.
        assert figure.layout.xaxis.title.text
        assert figure.layout.yaxis.title.text
    for plot in widgets(panel):
        if isinstance(plot, Plot):
            json.dumps(plot.drawing, allow_nan=False)
    assert "<svg" in shown(panel)


def test_the_gauntlet_grows_and_shrinks_without_forgetting():
    panel = panels.gauntlet_panel()
    set_controls(panel, {"Number of foes": 4, "Foe 4 SKILL": 5})
    set_controls(panel, {"Number of foes": 1})
    assert "Foe 2" not in shown(panel)
    set_controls(panel, {"Number of foes": 4})
    assert [enemy.skill for enemy in panel.setup.enemies] == [7, 9, 10, 5]
    assert (
        percent(dever.odds(panel.setup.hero, panel.setup.enemies).chance("win")) in panel.headline
    )


def test_copying_the_explorers_fight():
    explorer = panels.explorer()
    classic = panels.classic_panel(explorer)
    set_controls(explorer, {"Enemy SKILL": 9, "Can both sides die in the same round?": True})
    press(classic, "Copy the explorer's fight")
    assert classic.setup == explorer.setup
    assert "classic 2d6 it is 50.0% and 20.9 rolls" in classic.headline


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({}, "Fight for now"),
        ({"Your STAMINA": 3}, "Flee now"),
        ({"Your LUCK": 12, "Foe is immune to your weapon": True}, "Flee now"),
        ({"Your SKILL": 14, "Foe is immune to your weapon": True}, "Neither of you can hurt"),
        ({"Your LUCK": 0}, "With LUCK 0 you cannot flee"),
        ({"Your SKILL": 14}, "Stand and fight"),
    ],
)
def test_flee_advice(changes, advice):
    panel = panels.flee_panel()
    set_controls(panel, changes)
    assert panel.headline.startswith(advice)


def test_a_fault_shows_in_the_panel_and_the_next_move_recovers(monkeypatch):
    panel = panels.explorer()
    with monkeypatch.context() as patch:
        patch.setattr(outputs, "winning", lambda odds: 1 / 0)
        set_controls(panel, {"Enemy SKILL": 8})
    assert "ZeroDivisionError" in problem(panel)
    set_controls(panel, {"Enemy SKILL": 9})
    assert (problem(panel), "85.4%" in panel.headline) == ("", True)
