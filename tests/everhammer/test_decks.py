"""The reader's own cards, in play."""

from dataclasses import replace

import pytest

from rules import RulesError, everhammer
from rules.core.game import Game
from rules.everhammer.cards.card import MAX_CARDS
from rules.everhammer.cards.decks import Decks
from rules.everhammer.cards.fortune import Fortune, Meaning
from rules.everhammer.cards.injury import Harm, Injury, InjuryEffect
from rules.everhammer.cards.locations import Location, Twist, Upshot
from rules.everhammer.content import CARDS
from rules.everhammer.tracker.encounter import encounter
from tests.everhammer.table import ASH, OGRE, following, play, roll

STUBBED = Injury("Stubbed Toe", "", (InjuryEffect(Harm.WINDED, 2),))
OMENS = tuple(
    Fortune(name, Meaning("Up", "It rises."), Meaning("Down", "It falls.")) for name in "ABC"
)
BOG = Location("Bog", "", None, Twist(Upshot.EXHAUSTED, ""))
TINY = Decks(OMENS, (STUBBED,), (Injury("Sulk"),), (BOG,), alone=("fortune", "wounds", "disorders"))


def log(game):
    return [line.text for line in game.log]


def ashs_turn(setup):
    return roll(roll(Game(setup, 0)))


def test_with_no_cards_of_your_own_the_decks_are_the_books():
    decks = Decks()
    assert (decks.dealt_fortune, decks.dealt_wounds) == (CARDS["fortune"], CARDS["wounds"])
    assert (decks.dealt_disorders, decks.dealt_locations) == (
        CARDS["disorders"],
        CARDS["locations"],
    )
    assert decks.dealt_images == CARDS["images"]


def test_the_books_cards_would_pass_as_your_own():
    own = Decks(
        CARDS["fortune"], CARDS["wounds"], CARDS["disorders"], CARDS["locations"], CARDS["images"]
    )
    assert (own.fortune, own.wounds, own.disorders) == (
        CARDS["fortune"],
        CARDS["wounds"],
        CARDS["disorders"],
    )
    assert (own.locations, own.images) == (CARDS["locations"], CARDS["images"])


def test_your_cards_are_shuffled_in_and_replace_their_namesakes():
    ribs = Injury("cracked ribs")
    assert Decks(wounds=[STUBBED, ribs]).dealt_wounds == (ribs, *CARDS["wounds"][1:], STUBBED)
    assert TINY.dealt_wounds == (STUBBED,)
    assert hash(Decks(wounds=[STUBBED])) == hash(Decks(wounds=(STUBBED,)))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"wounds": [STUBBED, Injury(" stubbed toe")]}, "twice"),
        ({"wounds": ["Ouch"]}, "list of Injury"),
        ({"wounds": [Injury("")]}, "name must be text"),
        ({"wounds": [Injury("A", "x" * 301)]}, "flavour"),
        ({"wounds": [Injury("A", "", (InjuryEffect(Harm.WINDED, 0),))]}, "amount"),
        ({"wounds": [Injury("A", "", (InjuryEffect(Harm.SLOWED, 2),))]}, "takes no amount"),
        ({"wounds": [Injury("A", "", (InjuryEffect(Harm.WINDED, 1, "air"),))]}, "takes no Element"),
        ({"wounds": [Injury("A", "", (InjuryEffect(Harm.EXPOSED, 1, "mud"),))]}, "Element must"),
        ({"wounds": [Injury("A", "", (InjuryEffect(Harm.SLOWED),) * 4)]}, "3 effects"),
        ({"fortune": [Fortune("A", ("Up", "x"), None)]}, "better meaning"),
        ({"locations": [Location("A", "", Twist("edge", ""), None)]}, "upshot"),
        ({"images": [str(n) for n in range(MAX_CARDS + 1)]}, "5,000"),
        ({"fortune": OMENS[:2], "alone": ["fortune"]}, "at least 3 cards"),
        ({"alone": ["wounds"]}, "at least 1 card"),
        ({"alone": ["tarot"]}, "stands alone"),
    ],
)
def test_a_bad_deck_is_refused(given, cause):
    with pytest.raises(RulesError, match=cause):
        Decks(**given)


def test_a_deck_of_one_card_deals_it_though_it_is_held():
    game = ashs_turn(encounter([ASH], [OGRE], start="engaged", location="Bog", decks=TINY))
    game = roll(game.choose("attack:1"), hammer=3, skull=1)
    assert game.state.fighters[1].wounds == (STUBBED, STUBBED)
    assert "Ogre takes a wound: Stubbed Toe. Gain 2 fatigue now." in log(game)
    assert "The location, for Ash: Gain 2 fatigue." in log(game)


def test_a_single_roll_flips_your_fortune_cards():
    game = everhammer.roll(everhammer.Pool(yellow=4), decks=TINY, seed=1).roll(["comet"] * 4)
    assert sum(line.endswith("It rises.") for line in log(game)) == 4


def test_a_sequel_shuffles_the_fortune_deck_only_if_its_cards_have_changed():
    first = ashs_turn(encounter([ASH], [OGRE]))
    over = replace(play(first, "more:call", "end:fight").state, fortune_deck=(30, 35))
    assert following(encounter([ASH], [OGRE]), over).start.fortune_deck == (30, 35)
    assert following(encounter([ASH], [OGRE], decks=TINY), over).start.fortune_deck == ()
