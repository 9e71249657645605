"""A party that lasts, the GM's changes and the big button, with no widgets."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import RulesError
from rules.core.log import as_text
from rules.everhammer import READY, Rulings
from rules.everhammer.autoplay import EverhammerAutoplay
from rules.everhammer.campaign import ADAPTER
from rules.everhammer.cards.decks import Decks
from rules.everhammer.character import with_ids
from rules.everhammer.content import CARDS
from rules.everhammer.ranges import BANDS
from rules.everhammer.saves import PLAY, Lineup
from rules.everhammer.tracker.party import Party
from rules.play.journal import page_for
from rules.play.session import PlaySession
from rules.storage.codec import decode, encode
from rules.storage.document import written
from rules.storage.play import Edit, PlaySave, Preferences
from rules.storage.slot import SlotContents
from tests.everhammer.table import roll

ROSTER = {each.name: each for each in with_ids([*READY.values()])}
AUTOPLAY, USUAL, OWN_DICE = EverhammerAutoplay(), Preferences(), Preferences(own_dice=True)
NOBODY = Preferences(book_plays="nobody")


def lineup(party=("Brannoch", "Isaude"), foes=("Toll Captain", "Cutpurse", "Cutpurse"), **changes):
    sides = (tuple(map(ROSTER.get, side)) for side in (party, foes))
    return replace(Lineup(*sides, Rulings(), "close", "melee", None, Decks()), **changes)


def begin(recipe=None, seed=0):
    return PlaySession(PLAY, PLAY.new_fight(recipe or lineup(), seed=seed))


def move(session, make, preferences=USUAL):
    return session.after_move(lambda game: AUTOPLAY.follow_up(make(game), preferences))


def choose(session, *options):
    for option in options:
        session = move(session, lambda game, option=option: game.choose(option))
    return session


def label(session, preferences=USUAL):
    return AUTOPLAY.next_move(session.fight.game, preferences).label


def tap(session, preferences=USUAL):
    return move(session, AUTOPLAY.next_move(session.fight.game, preferences).make, preferences)


def under_way(recipe=None):
    """Every roll is blank, so the party has the first slots."""
    session = begin(recipe)
    while session.fight.game.next_roll:
        session = move(session, roll)
    return session


def change(session, key, **scores):
    return session.with_edit(Edit("change", key, scores={k: str(n) for k, n in scores.items()}))


def add(session, name, **scores):
    typed = {k: str(n) for k, n in scores.items()}
    return session.with_edit(Edit("add", "", name, typed, encode(ROSTER[name])))


def battle(session):
    return session.fight.game.state


def reloaded(session):
    save = PlaySave(session.fight.recipe, session.record(), journal=session.journal)
    return PlaySession.resume(PLAY, PLAY.read(PLAY.write(SlotContents(save))).value)


def finished(session=None):
    return choose(session or under_way(), "who:0", "more:call", "end:fight")


def test_initiative_is_one_press_unless_the_dice_are_your_own():
    assert len(battle(tap(begin())).slots) == 4
    assert len(battle(tap(begin(), OWN_DICE)).slots) == 1


def test_one_press_is_a_whole_turn_and_a_spent_turn_ends_itself():
    start = under_way()
    assert label(start) == "Brannoch engages Toll Captain and attacks"
    after = tap(start)
    assert (battle(after).turn.who, label(after)) == (1, "Isaude attacks Toll Captain")
    assert battle(after.undone(lineup())) == battle(start)


def test_a_free_manoeuvre_stays_on_offer_while_the_button_goes_on():
    session = tap(tap(under_way()))
    assert "Isaude attacks Toll Captain with Magic" in as_text(session.fight.game.latest)[0]
    assert "more:manoeuvre" in session.fight.game.choice.options
    assert (battle(session).turn.who, label(session)[:13]) == (1, "Play the foes")


def test_a_turn_can_be_kept_open_for_a_paid_manoeuvre():
    session = move(choose(under_way(), "who:0", "engage:2", "attack:2", "stay"), roll)
    assert battle(choose(session, "more:manoeuvre", "disengage")).fighters[0].fatigue == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plays", "turns"), [("", [3]), ("henchmen", [1, 2]), ("nobody", [1, 1, 1])]
)
def test_the_book_runs_together_the_turns_that_are_left_to_it(plays, turns):
    session = choose(under_way(), "who:0", "end_turn", "end_turn")
    for expected in turns:
        session = tap(session, Preferences(book_plays=plays))
        assert (
            sum(each.roll.id == "attack" for each in session.fight.game.latest_throws) == expected
        )


def test_undoing_the_foes_keeps_the_players_roll_and_frees_their_turn():
    rolled = tap(tap(under_way()))
    back = tap(rolled).undone(lineup())
    assert back.fight.game.log == rolled.fight.game.log
    assert battle(choose(back, "end_turn", "who:3", "engage:1")).engaged_foes(1) == [3]


def test_with_own_dice_the_book_chooses_and_never_rolls():
    session = tap(choose(under_way(), "who:0", "end_turn", "end_turn"), OWN_DICE)
    assert session.fight.game.next_roll.label.startswith("Toll Captain attacks")
    session = move(session, roll, OWN_DICE)
    assert session.fight.game.next_roll.label.startswith("Cutpurse 1 attacks")
    assert len(session.fight.game.latest_throws) == 1


def test_a_dash_that_would_add_black_dice_gives_way_to_one_band():
    tired = change(under_way(lineup(start="extreme")), "party:0", fatigue=1)
    assert label(tired) == "Brannoch closes on Toll Captain (2 fatigue)"
    assert BANDS[battle(tap(tired)).band(0, 2)] == "long"


def test_the_gm_deals_and_discards_from_the_seed():
    hurt = change(under_way(), "party:1", wound=3, fatigue=2, fire=5)
    isaude = battle(hurt).fighters[1]
    assert (len(set(isaude.wounds)), isaude.fatigue, isaude.character.fire) == (3, 2, 5)
    assert battle(reloaded(hurt)) == battle(hurt)
    assert battle(change(hurt, "party:1", wound=1)).fighters[1].wounds == isaude.wounds[:1]


def test_a_changed_henchman_stays_in_the_gang():
    assert battle(change(under_way(), "foes:3", fire=6)).units() == [(0,), (1,), (2,), (3, 4)]


def test_a_newcomer_rolls_for_a_slot_and_the_turn_goes_on():
    session = add(choose(under_way(), "who:0"), "Bog Troll", side=0, range=3)
    now = battle(move(session, lambda game: roll(game, hammer=2)))
    assert (now.slots[0], now.next_slot, now.turn.who, now.round) == ((2, "party"), 2, 0, 1)
    assert BANDS[now.band(5, 2)] == "long"


def test_a_henchman_joins_their_kind_with_no_roll():
    now = battle(add(under_way(), "Cutpurse"))
    assert (now.fighters[5].name, now.units()[-1], now.without_slots()) == (
        "Cutpurse 3",
        (3, 4, 5),
        [],
    )


def test_removing_a_fighter_keeps_an_attack_on_another():
    session = choose(under_way(), "who:1", "attack:4").with_edit(Edit("remove", "foes:2"))
    assert session.fight.game.next_roll.label == "Isaude attacks Cutpurse 2 with Magic"


def test_somebody_who_leaves_and_comes_back_has_their_cards():
    hurt = change(under_way(), "party:0", wound=2)
    back = add(hurt.with_edit(Edit("remove", "party:0")), "Brannoch")
    assert battle(back).fighters[-1].wounds == battle(hurt).fighters[0].wounds


def test_a_foe_starts_a_finished_fight_again():
    session = tap(add(finished(), "Bog Troll"))
    assert [each.name for each in battle(session).fighters] == ["Brannoch", "Isaude", "Bog Troll"]
    assert (session.fight.is_over, len(battle(session).slots), battle(session).round) == (
        False,
        3,
        2,
    )


def test_an_abandoned_fight_sheds_fatigue_and_one_not_begun_does_not():
    for session, left in ((under_way(), 2), (begin(), 8)):
        after = change(session, "party:0", fatigue=8).next_fight(lineup())
        assert battle(after).fighters[0].fatigue == left
    assert ADAPTER.carried(begin().fight.game) is None
    assert ADAPTER.carried(finished().fight.game)


def test_a_party_that_is_out_needs_healing_or_a_stand_in():
    beaten = change(change(under_way(), "party:0", wound=6), "party:1", wound=4)
    with pytest.raises(RulesError, match="whole party is still out"):
        beaten.next_fight(lineup())
    assert len(battle(beaten.next_fight(lineup(party=["Wick"]))).bench) == 2
    assert not battle(beaten.next_fight(lineup(), healed=True)).fighters[0].wounds


def test_a_cure_that_has_succeeded_is_not_lost_by_moving_on():
    session = choose(change(finished(), "party:0", wound=2), "heal0:wound")
    with pytest.raises(RulesError, match="Finish the healing roll"):
        move(session, lambda game: roll(game, hammer=1)).next_fight(lineup())


def test_the_button_tries_each_cure_and_the_journal_calls_them_a_rest():
    session = change(finished(), "party:0", wound=4)
    while AUTOPLAY.next_move(session.fight.game, USUAL):
        session = tap(session)
    assert battle(session).fighters[0].treated == {"wound", "magic"}
    fight, _, rest = page_for(choose(session, "more:next_day").fight).entries
    assert fight.summary == (
        "Against Toll Captain and Cutpurse ×2, after 1 round: the fight is broken off."
    )
    assert rest.kind == "rest"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"wounds": ["Stubbed Toe"]}, "no card called"),
        ({"fatigue": -1}, "Fatigue must be"),
        ({"treated": ["leeches"]}, "'wound', 'disorder', 'magic'"),
    ],
)
def test_a_damaged_party_is_refused(damage, cause):
    data = json.loads(written(encode(ADAPTER.carried(finished().fight.game))))
    data["members"][0] |= damage
    with pytest.raises(RulesError, match=cause):
        decode(Party, data)


def any_step(session, draw):
    game, preferences = session.fight.game, draw(st.sampled_from([USUAL, OWN_DICE, NOBODY]))
    kind = draw(st.sampled_from(["tap", "tap", "choose", "choose", "change", "add", "remove"]))
    fighters = ADAPTER.combatants(game)
    if kind == "choose" and game.choice:
        return choose(session, draw(st.sampled_from(list(game.choice.options))))
    if kind == "change" and fighters:
        fighter = draw(st.sampled_from(fighters))
        score = draw(st.sampled_from(fighter.scores))
        with suppress(RulesError):  # It may be what they have already.
            amount = draw(st.integers(score.low, min(score.high, 7)))
            return change(session, fighter.key, **{score.id: amount})
    if kind == "remove" and fighters:
        return session.with_edit(Edit("remove", draw(st.sampled_from(fighters)).key))
    if kind == "add":
        side, band = draw(st.integers(0, 1)), draw(st.integers(0, 4))
        with suppress(RulesError):
            return add(session, draw(st.sampled_from(list(ROSTER))), side=side, range=band)
    if AUTOPLAY.next_move(game, preferences):
        return tap(session, preferences)
    return choose(session, "more:next_day")


@pytest.mark.slow
@settings(max_examples=40, deadline=None)
@given(
    st.integers(0, 10**6),
    st.sampled_from(BANDS),
    st.sampled_from([None, *(each.name for each in CARDS["locations"])]),
    st.data(),
)
def test_any_moves_and_changes_replay_and_undo(seed, start, location, data):
    recipe = lineup(start=start, location=location)
    session = tap(begin(recipe, seed)) if seed % 3 else begin(recipe, seed)
    for _ in range(25):
        before, session = session, any_step(session, data.draw)
        assert battle(session.undone(recipe)) == battle(before)
        assert session.fight.game.ending is None
    again = reloaded(session)
    assert (battle(again), again.fight.game.log) == (battle(session), session.fight.game.log)
    if not session.why_not_on(recipe):
        with suppress(RulesError):  # Those who stand may not be in the next fight.
            session = session.next_fight(recipe)
        assert battle(reloaded(session)) == battle(session)
