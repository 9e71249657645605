"""The reader's own entries."""

import pytest

from rules import RulesError, luck
from rules.core.rulings import Origin
from rules.luck import TABLE, Effect, Entry
from rules.luck.own import OwnEntries
from rules.luck.own_entry import as_story, as_written

GOOSE = Entry(40, "Goose", "A goose.", Effect(prone=True), origin=Origin.SOURCE)
MUD = Entry(7, "Mud", "Mud.", Effect(to_hit=-1))


def test_your_entries_take_the_places_of_the_books():
    assert OwnEntries().table is TABLE
    table = OwnEntries((GOOSE, MUD)).table
    changed = [
        (mine.number, mine.title) for mine, its in zip(table, TABLE, strict=True) if mine != its
    ]
    assert changed == [(7, "Mud"), (40, "Goose")]


def test_alone_they_are_numbered_afresh_and_can_be_played():
    table = OwnEntries((GOOSE, MUD), alone=True).table
    assert [(entry.number, entry.title) for entry in table] == [(1, "Mud"), (2, "Goose")]
    assert luck.play(table=table, seed=0).roll([6]).roll([2]).state.entry.title == "Goose"


def test_your_entry_is_marked_as_yours_whatever_it_claims():
    origin = OwnEntries((GOOSE,)).table[39].origin
    assert origin == "yours"
    assert origin not in list(Origin)


def test_braces_that_are_not_marks_stay_braces():
    written = "{Name} find{s} {gold} and } and {{}."
    own = OwnEntries((Entry(1, "Find", as_story(written), Effect()),))
    assert own.table[0].read(lucky=False) == "You find {gold} and } and {{}."
    assert as_written(own.entries[0].story) == written


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (((MUD, MUD),), "number 7"),
        (((MUD,), True), "at least 2"),
        ((("Mud",),), "list of Entry"),
        (((), 1), "alone"),
    ],
)
def test_bad_entries_are_refused(given, cause):
    with pytest.raises(RulesError, match=cause):
        OwnEntries(*given)
