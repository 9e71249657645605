"""Setting up a fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from rules.core.errors import RulesError, instances, one_of, refusal
from rules.core.game import Game
from rules.core.prompts import Phase
from rules.everhammer import ranges
from rules.everhammer.cards.decks import Decks, id_of
from rules.everhammer.cards.locations import Location
from rules.everhammer.character import Character
from rules.everhammer.initiative import FOES, OPENINGS, PARTY
from rules.everhammer.rulings import Rulings
from rules.everhammer.tracker import actions, rest, turns
from rules.everhammer.tracker.aftermath import end_fight
from rules.everhammer.tracker.declaring import declare
from rules.everhammer.tracker.state import Battle, Fighter

MAX_SIDE = 12
MOST_LISTED = 3


@dataclass(frozen=True)
class Encounter:
    """A fight and the rest after it. It has no ending: there is always another day."""

    start: Battle

    endings = ()

    def phase(self, battle: Battle) -> Phase[Battle]:
        if battle.turn and (action := battle.turn.action):
            return declare(battle, action, rest.treat if action.cure else actions.resolve)
        if battle.day:
            return rest.rest(battle)
        if not (battle.standing(PARTY) and battle.standing(FOES)):
            return end_fight(battle)
        if battle.without_slots():
            return turns.roll_initiative(battle)
        return turns.take_turn(battle) if battle.turn else turns.fill_slot(battle)


def encounter(
    party: Sequence[Character],
    foes: Sequence[Character],
    rulings: Rulings | None = None,
    *,
    start: str = "close",
    opening: str = "melee",
    location: str | None = None,
    decks: Decks | None = None,
) -> Encounter:
    """Check a fight's arguments, and put everybody in their place."""
    sides = [
        *((each, PARTY) for each in _checked("The party", party)),
        *((each, FOES) for each in _checked("The foes", foes)),
    ]
    band = ranges.BANDS.index(one_of("The starting range", start, ranges.BANDS))
    rulings, decks = Rulings.or_defaults(rulings), Decks.or_the_books(decks)
    place = None if location is None else _place(location, decks)

    fighters = tuple(
        Fighter(
            name,
            character.under(rulings),
            team,
            place=ranges.gap_for(band) if team == FOES else 0,
            melee=0 if band == ranges.ENGAGED else None,
        )
        for name, (character, team) in zip(
            _told_apart([each.name for each, _ in sides]), sides, strict=True
        )
    )
    opening = one_of("The opening", opening, OPENINGS)
    return Encounter(Battle(fighters, rulings, place, opening, decks=decks))


def play(
    party: Sequence[Character],
    foes: Sequence[Character],
    rulings: Rulings | None = None,
    *,
    start: str = "close",
    opening: str = "melee",
    location: str | None = None,
    decks: Decks | None = None,
    seed: int | None = None,
) -> Game[Battle]:
    """Begin a fight to be played choice by choice.

    Args:
        party: The players' side.
        foes: The other side.
        rulings: The rulings in force. The defaults, if there are none.
        start: The range band between the sides.
        opening: "melee", "ambush" or "social". It sets the Element for initiative.
        location: The name of a location card, if there is one.
        decks: The reader's own cards, if any.
        seed: The same seed gives the same dice and cards. By default it is random.
    """
    fight = encounter(
        party, foes, rulings, start=start, opening=opening, location=location, decks=decks
    )
    return Game(fight, seed)


def _place(name: str, decks: Decks) -> Location:
    places = {place.name: place for place in decks.dealt_locations}
    known = places | {id_of("locations", place): place for place in places.values()}
    if isinstance(name, str) and name in known:
        return known[name]
    some = ", ".join(map(repr, list(places)[:MOST_LISTED]))
    raise refusal("The location", f"{some} or another in the deck", name)


def _checked(side: str, given: object) -> tuple[Character, ...]:
    characters = instances(side, given, Character)
    if not 1 <= len(characters) <= MAX_SIDE:
        raise RulesError(f"{side} must number from 1 to {MAX_SIDE}, not {len(characters)}.")
    for each in characters:
        if each.problems:
            raise RulesError(f"{each.name} is not a legal character. {' '.join(each.problems)}")
    return characters


def _told_apart(names: list[str]) -> list[str]:
    """Number the names that repeat, skipping any number that somebody is already called by."""
    given: list[str] = []
    for name in names:
        numbered = (f"{name} {number}" for number in count(1))
        free = (each for each in numbered if each not in names + given)
        given.append(name if names.count(name) == 1 else next(free))
    return given
