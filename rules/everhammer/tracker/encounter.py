"""Setting up a fight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.core.errors import RulesError, instance, one_of, refusal
from rules.core.game import Game
from rules.core.prompts import Phase
from rules.everhammer import ranges
from rules.everhammer.cards.locations import LOCATIONS
from rules.everhammer.character import Character
from rules.everhammer.initiative import FOES, OPENINGS, PARTY
from rules.everhammer.rulings import Rulings
from rules.everhammer.tracker import actions, rest, turns
from rules.everhammer.tracker.state import Battle, Fighter

MAX_SIDE = 12


@dataclass(frozen=True)
class Encounter:
    """A fight and the rest after it. It has no ending: there is always another day."""

    start: Battle
    opening: str

    endings = ()

    def phase(self, battle: Battle) -> Phase[Battle]:
        if battle.day:
            return rest.rest(battle)
        if not (battle.standing(PARTY) and battle.standing(FOES)):
            return rest.end_fight(battle)
        if len(battle.slots) < len(battle.units()):
            return turns.roll_initiative(battle, self.opening)
        if battle.turn is None:
            return turns.fill_slot(battle)
        if battle.turn.action:
            return actions.declare(battle, battle.turn.action)
        return turns.take_turn(battle)

    def following(self, earlier: Battle) -> "Encounter":
        """This fight, for a party that still bears what it had after an earlier one."""
        if not earlier.day:
            raise RulesError("The earlier fight is not over: end it first.")
        veterans = {
            earlier.fighters[who].name: earlier.fighters[who] for who in earlier.team(PARTY)
        }
        battle = replace(self.start, fortune_deck=earlier.fortune_deck)
        for who in battle.team(PARTY):
            if old := veterans.get(battle.fighters[who].name):
                battle = battle.with_fighter(
                    who,
                    wounds=old.wounds,
                    disorders=old.disorders,
                    fatigue=old.fatigue,
                    treated=old.treated,
                )
        if not battle.standing(PARTY):
            raise RulesError("The whole party is still out. Heal somebody before the next fight.")
        return replace(self, start=battle)


def encounter(
    party: Sequence[Character],
    foes: Sequence[Character],
    rulings: Rulings | None = None,
    *,
    start: str = "close",
    opening: str = "melee",
    location: str | None = None,
) -> Encounter:
    """Check a fight's arguments, and put everybody in their place."""
    sides = [
        *((each, PARTY) for each in _checked("The party", party)),
        *((each, FOES) for each in _checked("The foes", foes)),
    ]
    band = ranges.BANDS.index(one_of("The starting range", start, ranges.BANDS))
    places = {place.name: place for place in LOCATIONS}
    place = None if location is None else places[one_of("The location", location, list(places))]

    namesakes, seen = Counter(each.name for each, _ in sides), Counter[str]()
    fighters = []
    for character, team in sides:
        seen[character.name] += 1
        number = f" {seen[character.name]}" if namesakes[character.name] > 1 else ""
        fighters.append(
            Fighter(
                character.name + number,
                character,
                team,
                place=ranges.gap_for(band) if team == FOES else 0,
                melee=0 if band == ranges.ENGAGED else None,
            )
        )
    battle = Battle(tuple(fighters), Rulings.or_defaults(rulings), place)
    return Encounter(battle, one_of("The opening", opening, OPENINGS))


def play(
    party: Sequence[Character],
    foes: Sequence[Character],
    rulings: Rulings | None = None,
    *,
    start: str = "close",
    opening: str = "melee",
    location: str | None = None,
    seed: int | None = None,
) -> Game[Battle]:
    """Begin a fight to be played choice by choice. The same seed gives the same dice and cards."""
    return Game(
        encounter(party, foes, rulings, start=start, opening=opening, location=location), seed
    )


def _checked(side: str, characters: object) -> list[Character]:
    if not isinstance(characters, list | tuple):
        raise refusal(side, "a list of Characters", characters)
    if not 1 <= len(characters) <= MAX_SIDE:
        raise RulesError(f"{side} must number from 1 to {MAX_SIDE}, not {len(characters)}.")
    for each in characters:
        if problems := instance("A fighter", each, Character).problems:
            raise RulesError(f"{each.name} is not a legal character. {' '.join(problems)}")
    return list(characters)
