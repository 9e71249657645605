"""Pinning, and a chart's numbers as CSV."""

import csv
import re
from urllib.parse import unquote

import pytest

from rules import dever as rules
from rules.luck import Effect, Entry, OwnEntries
from rules.luck import saves as luck_slots
from rules.one_hero.solving import field_graph
from rules.widgets import dever, duel, everhammer, luck, one_hero
from rules.widgets import sliced_task as task
from rules.widgets.charts import Bars, Series
from rules.widgets.charts.download import download_link
from rules.widgets.picture import picture
from rules.widgets.table import Table
from tests.widgets.browser_store import Browser, holding
from tests.widgets.reader import control, press, problem, set_controls, shown


def bars(figure):
    return {trace.name: list(trace.y) for trace in figure.data}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "change"),
    [
        (dever.explorer, {"Enemy STAMINA": 30, "Enemy is immune to your weapon": True}),
        (dever.gauntlet_panel, {"Number of foes": 5}),
        (luck.explorer, {"Way to test": "extremes"}),
        (luck.run_panel, {"Fights": 3}),
        (one_hero.explorer, {"Hero HP": 5}),
        (everhammer.pool_builder, {"Your Element": 9}),
        (everhammer.fight_panel, {"Your foe is": "Cutpurse"}),
        (duel.explorer, {"Attacker wounds": 1}),
    ],
)
def test_both_set_ups_are_drawn_until_unpinned(make, change):
    panel, plain = make(), make()
    press(panel, "Pin, to compare")
    assert "Change anything to compare" in shown(panel)
    set_controls(panel, change)
    set_controls(plain, change)
    assert problem(panel) == ""
    named = ["Blue dice"] if make is everhammer.pool_builder else change
    assert all(f"{name}: " in shown(panel) for name in named)
    assert re.search("(rises|drops) by [0-9.]+ points", shown(panel))
    assert any("pinned" in figure.to_json().lower() for figure in panel.figures())
    comparing = shown(panel)
    press(panel, "Unpin")
    press(panel, "Undo")
    assert shown(panel).startswith(comparing.partition('<div class="rb-undo')[0])
    press(panel, "Redo")
    press(panel, "OK")
    assert shown(panel) == shown(plain)


def test_the_difference_in_words_and_on_the_same_chart():
    panel = dever.explorer()
    before = panel.figures()[0].data[0].y
    press(panel, "Pin, to compare")
    set_controls(panel, {"Hero SKILL": 10})
    assert "You changed Hero SKILL: 9 → 10." in shown(panel)
    assert "Your chance to win rises by 40.9 points, from 44.5% to 85.4%." in shown(panel)
    assert "Pinned: One round at correspondence −1" in shown(panel)
    endings, _, rounds, heat = panel.figures()
    assert bars(endings)["Pinned"] == list(before)
    assert bars(endings)["Now"][0] == pytest.approx(85.39, abs=0.01)
    assert list(map(sum, bars(rounds).values())) == pytest.approx([100, 100])
    assert len({shape.x0 for shape in heat.layout.shapes}) == 2
    press(panel, "Pin this instead")
    set_controls(panel, {"Hero LUCK": 3})
    assert "Your chance to win stays at 85.4%." in shown(panel)


def test_looking_at_another_enemy_is_no_change_but_editing_one_is():
    tables = one_hero.tables_panel()
    panel = one_hero.explorer(tables)
    press(panel, "Pin, to compare")
    control(panel, "Enemy to change").label = "Shadow Warden"
    assert "You changed" not in shown(panel)
    set_controls(panel, {"Its HP": 9})
    set_controls(tables, {"Boss Guard": 0})
    assert re.search("Each Shadow Warden: 20 HP.* → 9 HP.*; Boss Guard: −4 → 0", shown(panel))


def chart(labels, chances, name="Chance", **options):
    series = [Series(name, chances, "#000000")]
    return Bars(title="T", x_title="X", labels=labels, series=series, **options)


@pytest.mark.parametrize(
    ("pinned", "now", "labels", "heights"),
    [
        ({"0": 1, "1+": 2}, {"0": 3, "1": 4, "2+": 5}, ["0", "1+"], [[1, 2], [3, 9]]),
        ({"0": 1}, {"0": 3, "1": 4, "2+": 5}, ["0", "1", "2+"], [[1, 0, 0], [3, 4, 5]]),
        ({"a": 1, "c": 2}, {"a": 3, "b": 4, "c": 5}, ["a", "b", "c"], [[1, 0, 2], [3, 4, 5]]),
    ],
)
def test_charts_with_different_bars_lose_nothing(pinned, now, labels, heights):
    both = chart(list(now), list(now.values())).beside(chart(list(pinned), list(pinned.values())))
    assert (both.labels, [each.chances for each in both.series]) == (labels, heights)


def test_a_bar_that_was_never_worked_out_is_not_drawn_as_zero():
    longer, shorter = (chart(list("123"[:n]), [1] * n, partial=True) for n in (3, 2))
    assert longer.beside(shorter).labels == shorter.beside(longer).labels == ["1", "2"]


def downloads(html):
    files = (unquote(link) for link in re.findall('href="data:text/csv[^,]*,([^"]*)"', html))
    return [list(csv.reader(file.removeprefix("\ufeff").splitlines())) for file in files]


def test_every_chart_downloads_its_numbers_unrounded():
    panel = dever.explorer()
    endings, *_, heat = files = downloads(picture(panel))
    assert len(files) == len(panel.figures())
    win = float(rules.odds(rules.Hero(9, 12), rules.Enemy(10, 12)).chance("win"))
    assert (endings[0], float(endings[1][1])) == (["Ending", "Chance"], pytest.approx(win, 1e-11))
    (row,) = (row for row in heat if row[0] == "12")
    assert float(row[heat[0].index("-1")]) == pytest.approx(win, 1e-11)


def test_text_stays_text_in_a_spreadsheet():
    labels = ["=1+1", " @x", "-a", "+3", 'Ogre, "Big"']
    (rows,) = downloads(chart(labels, [0] * 5, name="+cmd").picture())
    assert rows[0] == ["X", "'+cmd"]
    assert [row[0] for row in rows[1:]] == ["'=1+1", "' @x", "'-a", "3", 'Ogre, "Big"']


def test_a_dropped_enemy_is_one_change():
    panel = dever.gauntlet_panel()
    press(panel, "Pin, to compare")
    set_controls(panel, {"Number of foes": 2})
    assert "You changed Number of foes: 3 → 2." in shown(panel)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Pinned: The attacker's move on 5 wounds. A note", "pinned-the-attackers-move"),
        ("Your chance to win against STAMINA 14", "your-chance-to-win"),
        ("Length in rounds: 3.5 on average", "length-in-rounds"),
        ("What a d6 does to your 56.2%, largest first", "what-a-d6-does"),
        ("After 5 rounds", "ending-and-chance"),
        ("Longer " * 20, "-".join(["longer"] * 8)),
    ],
)
def test_a_file_is_named_after_its_chart_in_whole_words_with_no_figures(title, name):
    link = download_link(Table(title, ["Ending", "Chance"], [["Win", "1"]]))
    assert f'download="{name}.csv"' in link


@pytest.mark.parametrize(("top", "ticks"), [(12, range(1, 13)), (15, range(2, 15, 2))])
def test_numbers_on_an_axis_are_thinned_before_they_touch(top, ticks):
    labels = [str(n) for n in range(1, top + 1)]
    axis = chart(labels, [0.05] * top).spec()["layout"]["xaxis"]
    assert axis["ticktext"] == list(map(str, ticks))


def one_hero_page(browser):
    tables = one_hero.tables_panel()
    return browser.open(tables, one_hero.explorer(tables), one_hero.play_panel(tables))


@pytest.mark.slow
def test_a_pin_under_the_readers_own_tables_names_only_what_changed_after_a_reload():
    browser = Browser()
    tables, panel, _ = one_hero_page(browser)
    set_controls(tables, {"Minion Guard": 3})
    press(panel, "Pin, to compare")
    set_controls(tables, {"Boss Guard": 0})
    _, again, _ = one_hero_page(Browser(browser.store))
    assert "You changed Boss Guard: −4 → 0.\n" in shown(again)


def test_a_pin_outlasts_a_change_to_the_readers_luck_entries():
    def entries(effect):
        return holding(luck_slots.ENTRIES, OwnEntries((Entry(50, "Rain", "It rains.", effect),)))

    browser = entries(Effect(prone=True))
    panel = browser.open(luck.explorer())
    press(panel, "Pin, to compare")
    browser.store |= entries(Effect(lost_rounds=5)).store
    browser.settle()
    assert "You changed your own content." in shown(panel)


def test_pinning_while_the_explorer_works_pins_what_is_on_the_controls(monkeypatch):
    panel, expected = dever.explorer(), dever.explorer()
    monkeypatch.setattr(task.SlicedTask, "advance", lambda _task: None)
    set_controls(panel, {"Hero SKILL": 10})
    press(panel, "Pin, to compare")
    monkeypatch.undo()
    set_controls(expected, {"Hero SKILL": 10})
    press(expected, "Pin, to compare")
    for each in panel, expected:
        set_controls(each, {"Hero SKILL": 8})
    assert "from 85.4% to" in shown(panel)
    assert shown(panel) == shown(expected)


@pytest.mark.slow
def test_no_saved_fight_is_worked_out_until_the_page_asks_and_a_change_drops_it(monkeypatch):
    browser = Browser()
    _, panel, play = one_hero_page(browser)
    set_controls(panel, {"Hero HP": 5})
    press(panel, "Pin, to compare")
    set_controls(panel, {"Hero HP": 6})
    set_controls(play, {"Show each option's chance of success": True})

    reloaded, solved = Browser(browser.store, holds_work=True), []
    tables = one_hero.tables_panel()
    panel, play = one_hero.explorer(tables), one_hero.play_panel(tables)
    start = field_graph.FieldGraph.__init__
    monkeypatch.setattr(
        field_graph.FieldGraph,
        "__init__",
        lambda self, fight, *more, **named: (
            solved.append(fight.hero.hp),
            start(self, fight, *more, **named),
        )[1],
    )
    reloaded.open(tables, panel, play)
    assert (solved, panel.headline) == ([], "Working out the odds…")
    assert control(panel, "Hero HP").value == 6
    assert control(play, "Show each option's chance of success").value
    set_controls(panel, {"Hero HP": 7})
    assert (set(solved), "Hero HP: 5 → 7" in shown(panel)) == ({5, 7}, True)
