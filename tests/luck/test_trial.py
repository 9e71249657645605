"""Making a test, roll by roll."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import RulesError, luck
from rules.luck import TABLE, Effect, Entry, Rulings, Scene
from tests.luck.strategies import rulings, scenes


def begun(test, *, original_ten=False, **options):
    return luck.play(rulings=Rulings(test=test, original_ten=original_ten), **options)


def verdicts(game, faces):
    return [game.roll(face).state.verdict for face in faces]


@pytest.mark.parametrize(
    ("test", "by_face"),
    [
        ("any_die", "unlucky unlucky unlucky lucky lucky lucky"),
        ("thirds", "unlucky unlucky nothing nothing lucky lucky"),
        ("extremes", "unlucky nothing nothing nothing nothing lucky"),
    ],
)
def test_each_face_of_a_d6(test, by_face):
    assert verdicts(begun(test), range(1, 7)) == by_face.split()


def test_nothing_ends_the_test():
    game = begun("thirds").roll(3)
    assert (game.ending, game.state.entry, game.next_roll) == ("nothing", None, None)


def test_an_odd_dies_middle_face_is_rolled_again():
    game = luck.play(die=7)
    assert verdicts(game, (3, 4, 5)) == ["unlucky", None, "lucky"]
    assert game.roll(4).roll(7).state.verdict == "lucky"


@pytest.mark.parametrize(
    ("typed", "number"), [(1, 1), ("01", 1), (10, 10), (11, 11), (100, 100), ("00", 100)]
)
def test_a_roll_finds_its_entry(typed, number):
    assert luck.play().roll(6).roll(typed).state.entry is TABLE[number - 1]


def test_0_is_10_on_a_d10_but_nothing_on_a_d100():
    assert begun("any_die", original_ten=True).roll(6).roll("0").state.entry.number == 10
    with pytest.raises(RulesError, match="from 1 to 100, not 0"):
        luck.play().roll(6).roll("0")


@pytest.mark.parametrize(
    ("test", "ten", "rolled", "verdict", "number"),
    [
        ("halves", False, 50, "unlucky", 50),
        ("halves", False, 51, "lucky", 51),
        ("halves", False, "00", "lucky", 100),
        ("odd_even", False, 11, "unlucky", 11),
        ("odd_even", False, 12, "lucky", 12),
        ("halves", True, 50, "unlucky", 10),
        ("halves", True, 51, "lucky", 1),
        ("odd_even", True, 12, "unlucky", 2),
        ("odd_even", True, 23, "lucky", 3),
        ("odd_even", True, "00", "lucky", 10),
    ],
)
def test_one_d100_does_both_jobs(test, ten, rolled, verdict, number):
    trial = begun(test, original_ten=ten).roll(rolled).state
    assert (trial.verdict, trial.entry.number) == (verdict, number)


def test_a_reroll_on_one_d100_skips_the_other_sides_numbers():
    game = begun("odd_even").roll(12).choose("reroll").roll(13)
    assert game.log[-1].text == "Thunderclap (13) never falls when you are lucky, so roll again."
    assert game.roll(14).choose("keep").ending == "lucky"


@pytest.mark.parametrize(
    ("test", "score", "dice", "verdict", "after"),
    [
        ("wearing", 9, "4 5", "lucky", 8),
        ("wearing", 9, "5 5", "unlucky", 8),
        ("wearing", 0, "1 1", "unlucky", 0),
        ("recovering", 9, "4 5", "lucky", 8),
        ("recovering", 9, "5 5", "unlucky", 10),
        ("any_die", 9, "6", "lucky", 9),
    ],
)
def test_what_a_test_leaves_of_luck(test, score, dice, verdict, after):
    trial = begun(test, score=score).roll(dice).state
    assert (trial.verdict, trial.score) == (verdict, after)


def test_a_reroll_keeps_the_luck_costs_no_more_and_bars_the_entry():
    game = begun("wearing").roll("1 1").roll(36).choose("reroll")
    assert game.roll(36).state.entry is None
    trial = game.roll(37).state
    assert (trial.verdict, trial.score, trial.entry.number) == ("lucky", 8, 37)


def test_an_entry_that_the_scene_rules_out_is_rolled_again():
    game = luck.play(Scene(indoors=True, dark=True)).roll(6).roll(1)
    assert game.log[-1].text == "Sunlight (1) needs the open air and daylight, so roll again."
    assert game.next_roll.id == "table"


def test_only_the_fighter_that_it_falls_on_needs_the_weapon():
    game = luck.play(Scene(foe_unarmed=True))
    butter_fingers, wrong_ticket = TABLE[4], TABLE[40]
    assert [game.roll(die).roll(5).state.entry for die in (6, 1)] == [None, butter_fingers]
    assert [game.roll(die).roll(41).state.entry for die in (6, 1)] == [wrong_ticket, None]


def test_the_slippery_surface_is_rolled_for_once():
    game = luck.play(foe="Grub").roll(6).roll(3)
    fell, kept_up = game.roll(1), game.roll(2)
    assert (fell.state.effect, fell.log[-1].text) == (Effect(prone=True), "Grub falls prone.")
    assert (kept_up.state.effect, kept_up.ending) == (None, "lucky")


def test_a_d3_is_a_d6_halved_and_rounded_up():
    game = luck.play().roll(1).roll(7)
    assert [game.roll(face).state.effect.lost_rounds for face in range(1, 7)] == [1, 1, 2, 2, 3, 3]


def test_an_entry_with_two_rolls_inside():
    game = luck.play().roll(1).roll(93)
    assert game.roll(1).roll(6).state.effect == Effect(lost_rounds=3)
    assert game.roll(2).ending == "unlucky"


def test_a_narrow_scene_cannot_drag():
    sunny = [Entry(n, "Glare", "Ow.", Effect(to_hit=-1), needs=("light",)) for n in range(1, 100)]
    game = luck.play(Scene(dark=True), table=[*sunny, Entry(100, "Bat", "Eek.", Effect())]).roll(6)
    for _ in range(10):
        assert game.state.entry is None
        game = game.roll(1)
    assert game.state.entry.title == "Bat"


def test_the_last_entry_that_fits_cannot_be_turned_down():
    game = luck.play(table=TABLE[:2]).roll(6).roll(1).choose("reroll").roll(2)
    assert list(game.choice.options) == ["keep"]
    with pytest.raises(RulesError, match="must be 'keep', not 'reroll'"):
        game.choose("reroll")
    kept = game.choose("keep")
    assert luck.play(table=TABLE[:2]).replay(kept.answers).state == kept.state


def test_reroll_is_not_listed_once_a_narrow_scene_has_run_out():
    scene = luck.Scene(indoors=True, dark=True, foe_kind="thing")
    game = luck.play(scene, luck.Rulings(original_ten=True)).roll(6).roll(3)
    game = game.choose("reroll").roll(5)
    assert "reroll" in game.choice.options
    assert "reroll" not in game.choose("reroll").roll(6).choice.options


@given(scenes, rulings, st.integers(2, 21), st.integers(0, 2**32))
def test_the_books_dice_always_reach_an_entry_that_fits(scene, switches, die, seed):
    start = luck.play(scene, switches, die=die, seed=seed)
    game = start.roll()
    if game.ending != "nothing":
        trial = game.state
        assert trial.entry.number in luck.odds(scene, switches).entries(trial.verdict)
    assert start.replay(game.answers).log == game.log
    assert game.undo().roll().log == game.log
