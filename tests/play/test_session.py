"""A campaign, with no panel."""

from dataclasses import replace

import pytest

from rules import dever
from rules.core.errors import RulesError
from rules.core.game import Game
from rules.dever.saves import PLAY, Lineup
from rules.play.journal import page_for
from rules.play.session import PlaySession
from rules.play.slot import PlaySlot
from rules.storage.codec import encode
from rules.storage.document import written
from rules.storage.journal import read_page
from rules.storage.limits import MAX_JOURNAL_PAGES, MAX_NOTE
from rules.storage.play import FIGHTS_FOR_UNDO, Edit, PlaySave
from rules.storage.slot import SetAside, SlotContents

RECIPE = Lineup(dever.Hero(9, 20, 9, "Ilse"), (dever.Enemy(10, 5, name="Ogre"),), dever.Rulings())
NOTE = Edit("note", text="A locked door.")


def stored(session):
    return written(encode([session.record(), session.journal]))


def reloaded(session):
    save = PlaySave(RECIPE, session.record(), journal=session.journal)
    return PlaySession.resume(PLAY, PLAY.read(PLAY.write(SlotContents(save))).value)


def rolled(session, *dice):
    for die in dice:
        session = session.after_move(lambda game, die=die: game.roll(die))
    return session


def entries(session):
    pages = [*map(read_page, session.journal), page_for(session.fight)]
    return [entry for page in pages for entry in page.entries]


@pytest.fixture
def fresh():
    return PlaySession.start(PLAY, RECIPE)


@pytest.fixture
def begun(fresh):
    return rolled(fresh, 3)


def test_an_action_leaves_the_old_session_as_it_was(begun):
    before = stored(begun)
    assert stored(begun.after_move(Game.roll)) != before
    assert stored(begun) == before


def test_one_undo_takes_back_all_that_one_press_did(fresh):
    after = fresh.after_move(lambda game: game.roll(1).roll(2).roll(1))
    assert len(after.fight.game.latest_throws) == 3
    for each in after, reloaded(after):
        assert not each.undone(RECIPE).fight.game.started


def test_undo_leads_back_through_a_new_fight_and_its_page_even_after_a_save(begun):
    session = begun.next_fight(RECIPE)
    assert (session.fight.game.started, len(session.journal)) == (False, 1)
    for each in session, reloaded(session):
        assert stored(each.undone(RECIPE)) == stored(begun)


def test_a_fight_that_never_began_is_not_kept(begun):
    session = begun.next_fight(RECIPE).next_fight(RECIPE)
    assert (len(session.record()), len(session.journal)) == (2, 1)


def test_healing_fully_can_be_undone(begun):
    hurt = begun.next_fight(RECIPE)
    healed = hurt.next_fight(RECIPE, healed=True)
    assert [each.fight.game.state.stamina for each in (healed, healed.undone(RECIPE))] == [20, 17]


def test_trying_offer_after_offer_keeps_only_the_readers_own_set_up(begun):
    first = begun.sized_fight(RECIPE, SetAside("mine", RECIPE), healed=True)
    second = first.sized_fight(RECIPE, SetAside("an offer", RECIPE), healed=True)
    assert [fight.replaced.about for fight in second.earlier] == ["mine"]


def test_luck_cannot_come_after_the_first_move(begun):
    with pytest.raises(RulesError, match="too late for luck"):
        begun.set_up(RECIPE, None)


def test_a_wound_or_a_note_leaves_the_set_up_open_and_outlasts_a_change_to_it(fresh):
    session = fresh.with_edit(NOTE).with_edit(Edit("change", "hero", scores={"stamina": "6"}))
    assert not session.fight.has_begun
    session = session.set_up(replace(RECIPE, enemies=(dever.Enemy(5, 9),)), None)
    assert session.fight.game.state[:3] == (6, 9, 9)
    assert [entry.kind for entry in entries(session)] == ["note", "change"]


def test_a_change_to_a_foe_begins_the_fight_so_that_a_slider_cannot_lose_it(fresh):
    assert fresh.with_edit(Edit("change", "0", scores={"skill": "3"})).fight.has_begun


def test_the_journal_is_in_order_and_a_fight_holds_what_was_done_during_it(begun):
    session = rolled(begun.with_edit(NOTE), 6).with_edit(Edit("rest", "meal")).next_fight(RECIPE)
    fight, note, meal = entries(session)
    assert fight.summary == "Ilse beat Ogre in 2 rounds. STAMINA 17 of 20, LUCK 9 of 9."
    assert (note.summary, meal.kind) == ("A locked door.", "rest")
    told = [line for _, lines in fight.details for line in lines]
    assert "Note: A locked door." in told
    assert not any("meal" in line for line in told)


def test_opening_plays_only_the_fight_in_hand_again(fresh, monkeypatch):
    session = fresh
    for _ in range(12):
        session = rolled(session, 6).next_fight(RECIPE)
    made, new_fight = [], PlaySlot.new_fight
    monkeypatch.setattr(PlaySlot, "new_fight", lambda *given: made.append(1) or new_fight(*given))
    opened = reloaded(session)
    assert (len(made), len(opened.journal), len(opened.earlier)) == (1, 12, FIGHTS_FOR_UNDO)


def test_a_full_journal_refuses_the_next_fight_until_it_is_emptied(begun):
    full = replace(begun, journal=begun.next_fight(RECIPE).journal * MAX_JOURNAL_PAGES)
    with pytest.raises(RulesError, match="journal is full"):
        full.next_fight(RECIPE)
    assert full.without_journal().next_fight(RECIPE).fight.game.state.stamina == 17


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (Edit("note", text="  "), "Write something"),
        (Edit("note", text="a" * (MAX_NOTE + 1)), "holds 2,000 characters"),
        (Edit("rest", "meal"), "only between fights"),
        (Edit("change", "7", scores={"skill": "1"}), "not in the fight"),
        (Edit("change", "hero"), "has already"),
        (Edit("change", "hero", scores={"stamina": "lots"}), "STAMINA must be a whole number"),
        (Edit("change", "hero", scores={"stamina": "-3"}), "or dice such as 2d6\\+3, not '-3'"),
        (Edit("change", "hero", scores={"stamina": "21"}), "the most is 20"),
        (Edit("remove", "hero"), "cannot be taken out"),
        (Edit("add", text="Rat", fighter=3), "The newcomer must be"),
    ],
)
def test_an_edit_that_is_refused(begun, edit, reason):
    with pytest.raises(RulesError, match=reason):
        begun.with_edit(edit)
