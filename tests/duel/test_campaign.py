from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError, duel
from rules.core.game import Game
from rules.duel.autoplay import DuelAutoplay
from rules.duel.campaign import ADAPTER
from rules.duel.panels.scene import scene
from rules.duel.saves import PLAY, DuelRecord
from rules.play.journal import page_for
from rules.play.session import PlaySession
from rules.storage.play import Edit, PlaySave, Preferences
from rules.storage.slot import SlotContents
from tests.duel.strategies import setups

AUTOPLAY = DuelAutoplay()


def played(*steps, wounds=(3, 3), advantage=0):
    """Two people, with dice as text, moves by their ids, and edits."""
    recipe = DuelRecord(*wounds, advantage, duel.Rulings(), None, None)
    session = PlaySession(PLAY, PLAY.new_fight(recipe, seed=1))
    for step in steps:
        if isinstance(step, Edit):
            session = session.with_edit(step)
        else:
            move = Game.roll if step[0].isdigit() else Game.choose
            session = session.after_move(lambda game, move=move, step=step: move(game, step))
    return session.fight


def change(who, **scores):
    return Edit("change", who, scores={key: str(value) for key, value in scores.items()})


def step_in(side, wounds="3", name="Tybalt"):
    return Edit("add", text=name, scores={"wounds": wounds}, fighter={"side": side})


YIELD = Edit("remove", "defender")


def test_a_change_in_mid_reroll_keeps_the_other_die_and_the_odds_follow():
    fight = played("2 5", "reroll:own", change("defender", wounds=2, advantage=2), advantage=1)
    game = fight.game
    assert (game.state, game.next_roll.id) == ((3, 2, -2, (0, 5)), "reroll")
    assert game.roll(6).choice.label == "What does the defender do?"
    chance = game.setup.plan.chances
    landed = [chance(game.roll(face).state)["attacker"] for face in range(1, 7)]
    assert chance(game.state)["attacker"] == sum(landed) / 6


def test_advantage_is_taken_from_the_other_side_and_without_it_the_dice_stand():
    game = played("2 5", change("defender", advantage=1), advantage=2).game
    assert (game.state.advantage, game.latest[-1].text) == (-1, "The attacker loses theirs.")
    assert played("2 5", change("attacker", advantage=0), advantage=2).game.state[:3] == (2, 3, -2)


def test_wounds_end_a_duel_and_reopen_it():
    assert played("2 5", change("attacker", wounds=0), advantage=1).game.ending == "defender"
    game = played("1 6", change("attacker", wounds=5), wounds=(1, 1)).game
    assert (game.ending, game.state.wounds, game.setup.attacker_wounds) == (None, (5, 1), 5)
    with pytest.raises(RulesError, match="The duel is over"):
        played(YIELD, change("attacker", advantage=1))


def test_a_side_that_has_yielded_stays_out_until_somebody_steps_in_for_it():
    edits = YIELD, change("defender", wounds=2), step_in("attacker")
    assert played(*edits).game.ending == "attacker"
    game = played("2 5", *edits, step_in("defender", "d2+3"), advantage=1).game
    assert (game.ending, game.state.advantage, game.state.dice) == (None, 0, (0, 0))
    assert game.state.defender_wounds in {4, 5}


def test_when_both_have_fallen_both_must_be_replaced():
    steps = "6 6", step_in("attacker")
    assert played(*steps, wounds=(1, 1)).game.ending == "both"
    assert played(*steps, step_in("defender"), wounds=(1, 1)).game.next_roll


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        (["1 1"], "Round 2: the attacker has 2 wounds left, and the defender 1."),
        (["1 1", "6 1"], "The attacker beat the defender after 2 rounds, with 2 wounds left."),
        ([change("attacker", wounds=1), "6 6"], "Both fell after 1 round."),
        (["1 1", YIELD], "The defender yielded to the attacker after 1 round."),
        ([YIELD], "The defender yielded to the attacker before a die was rolled."),
        (
            ["6 1", step_in("defender"), change("attacker", wounds=1), "1 6"],
            "Tybalt beat the attacker after 2 rounds, with 3 wounds left.",
        ),
    ],
)
def test_the_journal_sums_a_duel_up(steps, line):
    entries = page_for(played(*steps, wounds=(2, 1))).entries
    assert [entry.summary for entry in entries if entry.kind == "fight"] == [line]


@pytest.mark.parametrize(("dice", "label"), [("2 6", "Reroll my 2"), ("4 6", "Keep the dice")])
def test_the_big_button_looks_only_at_your_own_die(dice, label):
    assert AUTOPLAY.next_move(played(dice, advantage=1).game, Preferences()).label == label


def test_the_book_throws_a_picked_up_die_unless_you_roll_your_own():
    picked_up = played("2 6", "reroll:own", advantage=2).game
    assert AUTOPLAY.follow_up(picked_up, Preferences()).state.hand.landed
    assert AUTOPLAY.follow_up(picked_up, Preferences(own_dice=True)) is picked_up
    kept = played("2 6", "keep", advantage=2).game
    assert AUTOPLAY.follow_up(kept, Preferences()) is kept


sides = st.sampled_from(["attacker", "defender"])
amounts = st.sampled_from(["0", "1", "2", "4", "d3", "x"])
edits = st.one_of(
    st.builds(
        Edit,
        st.just("change"),
        sides,
        scores=st.dictionaries(st.sampled_from(["wounds", "advantage"]), amounts, min_size=1),
    ),
    st.builds(Edit, st.just("remove"), sides),
    st.builds(step_in, sides, amounts),
    st.just(Edit("note", text="Rain.")),
)


def any_move(game, number):
    if game.choice:
        options = list(game.choice.options)
        return game.choose(options[number % len(options)])
    return game.roll([1 + (number + 3 * n) % 6 for n in range(len(game.next_roll.dice))])


@pytest.mark.slow
@settings(max_examples=60)
@given(
    setups(3, st.sampled_from([None, None, "best", "rule_of_thumb"])),
    st.lists(st.one_of(st.integers(0, 11), st.integers(0, 5), edits), min_size=8, max_size=25),
)
def test_any_moves_and_edits_replay_undo_and_have_odds(setup, steps):
    recipe = DuelRecord(**vars(setup))
    session = PlaySession(PLAY, PLAY.new_fight(recipe, seed=1))
    for step in steps:
        before = session
        if isinstance(step, Edit):
            with suppress(RulesError):
                session = session.with_edit(step)
        elif not session.fight.is_over:
            session = session.after_move(lambda game, step=step: any_move(game, step))
        game = session.fight.game
        if session is not before:
            assert session.undone(recipe).fight.game.state == before.fight.game.state
        assert game.ending or sum(game.setup.plan.chances(game.state).values()) == 1
        assert scene(game.setup, game).count("rb-lying") == 2
        assert ADAPTER.summary(game).endswith(".")

    text = PLAY.write(SlotContents(PlaySave(recipe, session.record())))
    again = PlaySession.resume(PLAY, PLAY.read(text).value).fight.game
    assert (again.state, again.ending, again.log) == (game.state, game.ending, game.log)
