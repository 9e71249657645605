"""The decks, and that the tracker does what each card says."""

from dataclasses import replace

import pytest

from rules.core.game import Game
from rules.core.prompts import Ending
from rules.everhammer import Pool
from rules.everhammer.cards.deck import draw
from rules.everhammer.cards.injury import Harm, Injury, InjuryEffect
from rules.everhammer.cards.locations import Upshot
from rules.everhammer.content import CARDS
from tests.everhammer.table import (
    ASH_AT,
    BRYN_AT,
    OGRE_AT,
    after_the_fight,
    ashs_turn,
    fighter,
    play,
    pool,
    roll,
)

PLAIN = Pool(blue=4, yellow=1, black=2, purple=1)


def test_the_decks_are_whole_and_no_card_repeats():
    decks = CARDS["fortune"], CARDS["wounds"], CARDS["disorders"], CARDS["locations"]
    assert [len({card.name for card in deck}) for deck in decks] == [36, 24, 24, 12]
    assert len(set(CARDS["images"])) == 30
    assert {
        effect.harm for card in CARDS["wounds"] + CARDS["disorders"] for effect in card.effects
    } == set(Harm)
    assert all(card.effects and card.flavour for card in CARDS["wounds"] + CARDS["disorders"])


@pytest.mark.parametrize(("held", "cycle"), [("", "abcde"), ("ab", "cde"), ("abcde", "abcde")])
def test_a_deck_is_drawn_to_the_end_and_then_reshuffled_without_held_cards(held, cycle):
    class Dealing:
        start = ()

        def phase(self, deck):
            drawn = ""
            for _ in range(2 * len(cycle)):
                card, deck = yield from draw("letters", "abcde", deck, held)
                drawn += card
            return Ending("dealt", drawn)

    drawn = Game(Dealing(), seed=3).state
    assert sorted(drawn[: len(cycle)]) == sorted(drawn[len(cycle) :]) == list(cycle)


def test_undo_cannot_fish_for_a_better_card():
    game = ashs_turn().choose("attack:2")
    assert (
        fighter(roll(game, hammer=1), OGRE_AT).wounds
        == fighter(roll(game, hammer=2), OGRE_AT).wounds
    )


def test_a_table_with_its_own_decks_is_told_to_deal():
    game = roll(ashs_turn(own_decks="all").choose("attack:2"), hammer=1, comet=1)
    assert "Deal Ogre a wound from your own deck. Flip a fortune card" in repr(game)


def holding(harm, amount=1, element=None, who=ASH_AT, **fields):
    return {
        who: {"wounds": (Injury("Card", "", (InjuryEffect(harm, amount, element),)),), **fields}
    }


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (holding(Harm.HINDERED), PLAIN.plus("black")),
        (holding(Harm.HINDERED, 1, "fire"), PLAIN.plus("black")),
        (holding(Harm.HINDERED, 1, "air"), PLAIN),
        (holding(Harm.CRIPPLED, 1, "fire"), PLAIN.plus("purple")),
        (holding(Harm.UNSKILLED, 1, "fire"), PLAIN.plus("yellow", -1)),
        (holding(Harm.EXPOSED, 2, "fire", who=OGRE_AT), PLAIN.plus("white", 2)),
        (holding(Harm.EXPOSED, 2, "water", who=OGRE_AT), PLAIN),
        (holding(Harm.CUT_OFF, assisted_by=frozenset({BRYN_AT})), PLAIN),
    ],
)
def test_cards_that_change_a_pool(changes, expected):
    assert pool(ashs_turn(changes).choose("attack:2")) == expected


@pytest.mark.parametrize(
    ("harm", "start", "path", "option"),
    [
        (Harm.POWERLESS, "engaged", ["attack:2"], "add:power0"),
        (Harm.POWERLESS, "engaged", ["attack:2"], "add:free_power"),
        (Harm.SHORT_ARMED, "close", [], "attack:2"),
        (Harm.SELF_ABSORBED, "close", ["more:manoeuvre"], "assist:1"),
        (Harm.UNABLE_TO_ASSESS, "close", [], "more:assess"),
    ],
)
def test_cards_that_take_an_option_away(harm, start, path, option):
    assert option in play(ashs_turn(start=start), *path).choice.options
    assert option not in play(ashs_turn(holding(harm), start=start), *path).choice.options


def test_cards_that_cost_fatigue():
    assert fighter(ashs_turn(holding(Harm.DRAINING))).fatigue == 1
    assert fighter(ashs_turn(holding(Harm.SLOWED), start="close").choose("engage:2")).fatigue == 1
    restless = ashs_turn(holding(Harm.RESTLESS, fatigue=2)).choose("attack:2")
    assert fighter(roll(restless, eagle=1)).fatigue == 2
    assert fighter(after_the_fight(holding(Harm.SPENT, 3, fatigue=5))).fatigue == 4


def test_being_winded_costs_fatigue_at_once():
    game = ashs_turn().choose("attack:2")
    stacked = replace(
        game.state, wound_deck=([card.name for card in CARDS["wounds"]].index("Winded"),)
    )
    game = roll(Game(replace(game.setup, start=stacked)), hammer=1)
    assert fighter(game, OGRE_AT).fatigue == 2


def test_a_festering_card_is_harder_to_heal():
    assert pool(after_the_fight(holding(Harm.FESTERING, 2)).choose("heal0:wound")).black == 4


def next_attack(game, *, by_ash):
    """Ash's next attack on the ogre, or the ogre's next on Ash."""
    game = play(game, "end_turn", "end_turn", "who:2")
    return play(game, *["end_turn"] * 3, "who:0", "attack:2") if by_ash else game.choose("attack:0")


UPSHOTS = {
    Upshot.EDGE: lambda game: pool(next_attack(game, by_ash=True)) == PLAIN.plus("white"),
    Upshot.STUMBLE: lambda game: pool(next_attack(game, by_ash=True)) == PLAIN.plus("black"),
    Upshot.COVER: lambda game: pool(next_attack(game, by_ash=False)).black == 4,
    Upshot.WIDE_OPEN: lambda game: pool(next_attack(game, by_ash=False)).white == 1,
    Upshot.SPARE_MANOEUVRE: lambda game: (
        fighter(play(game, "more:manoeuvre", "away:2")).fatigue == 3
    ),
    Upshot.SWEPT_AWAY: lambda game: game.state.engaged_foes(ASH_AT) == [],
    Upshot.SECOND_WIND: lambda game: fighter(game).fatigue == 1,
    Upshot.EXHAUSTED: lambda game: fighter(game).fatigue == 5,
    Upshot.RALLY: lambda game: fighter(game, BRYN_AT).fatigue == 2,
    Upshot.TIRE_FOES: lambda game: fighter(game, OGRE_AT).fatigue == 1,
    Upshot.WOUND: lambda game: len(fighter(game).wounds) == 1,
    Upshot.DISORDER: lambda game: len(fighter(game).disorders) == 1,
    Upshot.GOOD_OMEN: lambda game: "turns for the better" in repr(game),
    Upshot.BAD_OMEN: lambda game: "turns for the worse" in repr(game),
}


@pytest.mark.parametrize("symbol", ["eagle", "skull"])
@pytest.mark.parametrize("place", CARDS["locations"], ids=lambda place: place.name)
def test_a_locations_effect_comes_in_place_of_the_fatigue(place, symbol):
    def rolled(location):
        tired = {who: {"fatigue": 3} for who in (ASH_AT, BRYN_AT)}
        own_cards = "all" if twist and twist.upshot in {Upshot.WOUND, Upshot.DISORDER} else "none"
        game = ashs_turn(tired, location=location, own_decks=own_cards)
        return roll(game.choose("attack:2"), **{symbol: 1})

    twist = getattr(place, f"{symbol}s")
    here, elsewhere = rolled(place.name), rolled(None)
    if twist is None:
        assert fighter(here).fatigue == fighter(elsewhere).fatigue != 3
        return
    assert UPSHOTS[twist.upshot](here)
    assert fighter(here).fatigue != fighter(elsewhere).fatigue


def test_a_locations_die_is_used_once():
    game = roll(ashs_turn(location="Market Day").choose("attack:2"), eagle=1)
    assert fighter(roll(next_attack(game, by_ash=True))).pending == ()
