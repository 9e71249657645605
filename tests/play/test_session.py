"""A play session, with no panel."""

import pytest

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.dever import panels, saves
from rules.play.session import PlaySession
from rules.storage.codec import encode
from rules.storage.document import written
from rules.storage.slot import SetAside


def stored(session):
    return written(encode(session.record()))


@pytest.fixture(scope="module")
def recipe():
    return panels.play_panel().saved.for_link().form


@pytest.fixture
def begun(recipe):
    return PlaySession.start(saves.PLAY, recipe).after_move(Game.roll)


def test_an_action_leaves_the_old_session_as_it_was(begun):
    before = stored(begun)
    assert stored(begun.after_move(Game.roll)) != before
    assert stored(begun) == before


def test_undo_leads_back_through_a_new_fight_even_after_a_save(begun, recipe):
    session = begun.next_fight(recipe)
    assert not session.fight.game.started
    for each in session, PlaySession.resume(saves.PLAY, session.record()):
        assert stored(each.undone(recipe)) == stored(begun)


def test_a_fight_that_never_began_is_not_kept(begun, recipe):
    assert len(begun.next_fight(recipe).next_fight(recipe).record()) == 2


def test_trying_offer_after_offer_keeps_only_the_readers_own_set_up(begun, recipe):
    first = begun.sized_fight(recipe, SetAside("mine", recipe))
    second = first.sized_fight(recipe, SetAside("an offer", recipe))
    assert [fight.replaced.about for fight in second.earlier] == ["mine"]


def test_luck_cannot_come_after_the_first_move(begun, recipe):
    with pytest.raises(RulesError, match="too late for luck"):
        begun.with_luck(recipe, None)
