import pytest
from ipywidgets import Button

from rules import everhammer
from rules.everhammer import Character, Pool
from rules.everhammer.content import CARDS
from rules.widgets import everhammer as panels
from rules.widgets import percent
from tests.widgets.reader import (
    change,
    control,
    next_button,
    pick,
    press,
    problem,
    set_controls,
    shown,
    type_dice,
    widgets,
)


@pytest.fixture
def roster():
    return panels.Roster()


@pytest.fixture
def pool(roster):
    return panels.pool_builder(roster)


@pytest.fixture
def builder(roster):
    return panels.character_builder(roster)


def test_the_pool_builder_shows_the_dice_the_reasons_and_the_odds(pool):
    set_controls(pool, {"Your Element": 3, "Your fatigue": 5, "You use a power": True})
    set_controls(pool, {"Your power's levels of Major": 1})
    expected = Pool(blue=3, yellow=2, white=1, black=4, purple=1)
    assert pool.setup.pool == expected
    assert percent(everhammer.odds(expected).chance("success")) in pool.headline
    assert "<b>2 black</b>. Fatigue 5, which is 2 over your score" in shown(pool)


def test_toggling_a_defensive_power_ten_times_leaves_the_pool_unchanged(pool):
    before = pool.setup.pool, shown(pool)
    for toggle in range(1, 11):
        set_controls(pool, {"Their defensive powers": toggle % 2})
        assert pool.setup.pool.purple == 1 + toggle % 2
    assert (pool.setup.pool, shown(pool)) == before


def test_counting_dice_from_none_to_the_most(pool):
    set_controls(pool, {"Build the pool": True})
    assert control(pool, "Blue dice").value == 4
    colours = [f"{colour} dice" for colour in ("Blue", "Yellow", "White", "Black", "Purple")]
    set_controls(pool, dict.fromkeys(colours, 0))
    press(pool, "Roll for me")
    assert "Failure" in shown(pool)
    set_controls(pool, {"Blue dice": 1, "Purple dice": 1})
    assert "25.0%" in pool.headline
    assert "<td>+18.8</td>" in shown(pool)  # A second blue makes it 7 in 16.
    set_controls(pool, dict.fromkeys(colours, 50))
    press(pool, "Roll for me")
    assert (problem(pool), len(pool.figures())) == ("", 2)


def test_entering_faces_with_a_chain_a_slip_and_undo(pool):
    type_dice(pool, "5 5 5 1 6 1 1 9")
    assert "purple d8 must be a whole number from 1 to 8, not 9" in problem(pool)
    type_dice(pool, "5 5 5 1 6 1 1 1")
    set_controls(pool, {"Your Element": 2})
    assert "For hammer+ (1 yellow d6)" in shown(pool)
    type_dice(pool, "2")
    assert "Success, with 4 net hammers" in shown(pool)
    assert "Your roll (2 blue d8" in shown(pool)
    press(pool, "Undo")
    assert "For hammer+ (1 yellow d6)" in shown(pool)


@pytest.mark.slow
def test_the_roller_goes_through_the_fortune_deck_without_repeats(pool):
    seen = set()
    for _ in range(36):
        type_dice(pool, "1 1 1 1 4 1 1 1")
        seen |= {w.text for w in widgets(pool) if getattr(w, "role", "") == "log"}
    assert len(seen) == 36


def test_an_illegal_build_says_what_to_change_and_stays_off_the_roster(roster, builder):
    set_controls(builder, {"Fire": 9, "How many powers you buy": 1})
    assert "take 2 off your Elements or powers" in builder.headline
    press(builder, "Add to the roster")
    assert ("not legal yet" in problem(builder), "Newcomer" in roster) == (True, False)


def test_drawing_cards_keeps_what_the_player_wrote(builder):
    set_controls(builder, {"Back story": "I was born on a barge."})
    for _ in range(2):
        press(builder, "Draw five images")
    press(builder, "Draw three fortune cards")
    made = builder.setup
    assert (len(set(made.story) & set(CARDS["images"])), made.story[5:]) == (
        5,
        ("I was born on a barge.",),
    )
    assert len({card.split(":")[0] for card in (made.virtue, made.fault, made.fate)}) == 3


@pytest.mark.parametrize("name", everhammer.READY)
def test_a_ready_character_passes_through_the_builder_whole(builder, name):
    set_controls(builder, {"Character": name})
    press(builder, "Copy into the builder")
    assert builder.setup == everhammer.READY[name]


def test_a_character_feeds_every_other_panel_and_stays_text(roster, pool, builder):
    advice, odds, tracker = (
        make(roster) for make in (panels.element_panel, panels.fight_panel, panels.tracker)
    )
    set_controls(odds, {"You are": "Isaude", "You attack with": "magic"})
    name = "<b>Ash</b>"
    set_controls(builder, {"Name": name, "Fire": 7, "Fire specialty": "Axe"})
    press(builder, "Add to the roster")
    assert (odds.setup.hero.name, odds.setup.hero_uses) == ("Isaude", "magic")

    set_controls(pool, {"Attacker": name, "Target": "Bog Troll"})
    press(pool, "Use this attack")
    assert pool.setup.pool == Pool(blue=7, yellow=1, black=3, purple=3)
    set_controls(advice, {"Your foe is": name})
    set_controls(odds, {"You are": name})
    pick(tracker, "Add to the fight", name)
    for panel in (builder, advice, odds, tracker):
        assert "&lt;b&gt;Ash" in shown(panel)
        assert name not in shown(panel)
        assert problem(panel) == ""


def test_a_newly_chosen_fighter_starts_with_their_best_attack(roster):
    panel = panels.fight_panel(roster)
    set_controls(panel, {"You are": "Isaude"})
    assert panel.setup.hero_uses in {"air", "magic"}


def test_six_characters_never_share_an_image(builder):
    seen = set()
    for _ in range(6):
        press(builder, "Draw five images")
        seen |= set(builder.setup.story)
    assert seen == set(CARDS["images"])


def test_the_heat_map_boxes_the_advised_attack(roster):
    panel = panels.element_panel(roster)
    bars, heat = panel.figures()
    ring = heat.layout.shapes[0]
    boxed = heat.data[0].z[round(ring.y0 + 0.5)][round(ring.x0 + 0.5)]
    assert 100 * boxed == pytest.approx(bars.data[0].y[2])
    assert panel.headline.startswith(f"Attack with Air: it hits {percent(boxed)}")


def test_the_roster_has_a_limit(roster):
    with pytest.raises(ValueError, match="roster is full at 100"):  # noqa: PT012
        for number in range(101):
            roster.add(Character(f"Extra {number}"))


def buttons(panel):
    return [w.description for w in widgets(panel) if isinstance(w, Button)]


def test_a_bad_setup_is_explained_and_never_stops_the_fight_in_hand(roster):
    tracker = panels.tracker(roster)
    press(tracker, "Roll initiative")
    so_far = tracker.game.steps
    set_controls(tracker, {"Brannoch is in the party": False, "Isaude is in the party": False})
    assert "party must number from 1 to 12, not 0" in problem(tracker)
    next_button(tracker).click()
    assert (problem(tracker), tracker.game.steps > so_far) == ("", True)


def test_wounds_follow_the_party_into_the_next_fight(roster):
    tracker = panels.tracker(roster)
    for dice in (6, 3, 4, 3):
        type_dice(tracker, "1 " * dice)
    press(tracker, "Brannoch")
    change(tracker, "Isaude", {"Wounds": "1"})
    press(tracker, "GM's call")
    assert "Next fight" not in buttons(tracker)
    press(tracker, "End the fight here")
    assert "Heal Isaude's wound with Earth" in buttons(tracker)

    press(tracker, "Next fight")
    pick(tracker, "Add to the fight", "Bog Troll")
    assert [len(each.wounds) for each in tracker.game.state.fighters] == [0, 1, 0, 0, 0, 0]
    press(tracker, "Undo")
    assert "day 1 of rest" in tracker.headline
    press(tracker, "New fight, fully healed")
    assert not tracker.game.state.fighters[1].wounds
