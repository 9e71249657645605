"""After the fight: getting your breath back, and healing day by day."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.core.prompts import Heading, Steps, say
from rules.everhammer import attack, reading
from rules.everhammer.attack import MAGIC, Method
from rules.everhammer.cards.injury import Harm
from rules.everhammer.character import ELEMENTS
from rules.everhammer.initiative import FOES, PARTY
from rules.everhammer.situation import AVERAGE_CHALLENGE
from rules.everhammer.tracker import rolling
from rules.everhammer.tracker.harm import tire
from rules.everhammer.tracker.menu import Menu, pick
from rules.everhammer.tracker.state import Battle, Fighter

_MUNDANE = {"wound": "earth", "disorder": "water"}
_POWERS_ROLL = "air"


class _Cure(NamedTuple):
    """One roll to heal. `kind` is what it uses up for the day: wound, disorder or magic."""

    healer: int
    patient: int
    method: Method
    kind: str


def _outcome(battle: Battle) -> str:
    """How a finished fight went, in a sentence."""
    if not battle.standing(PARTY):
        return "The party is beaten." if battle.standing(FOES) else "Everybody is out."
    return "The fight is broken off." if battle.standing(FOES) else "The party wins."


def _lasting(fighter: Fighter) -> Fighter:
    """A fighter with only what outlasts a fight."""
    return Fighter(
        fighter.name,
        fighter.character,
        fighter.team,
        fighter.wounds,
        fighter.disorders,
        fighter.fatigue,
        fighter.treated,
    )


def end_fight(battle: Battle) -> Steps[Battle]:
    """Each of the party sheds fatigue equal to their highest Element."""
    yield Heading("After the fight")
    outcome = _outcome(battle)
    yield say(outcome)
    fighters = tuple(map(_lasting, battle.fighters))
    battle = replace(battle, fighters=fighters, turn=None, day=1, outcome=outcome)
    for who in battle.team(PARTY):
        fighter = battle.fighters[who]
        shed = max(map(fighter.character.score, ELEMENTS)) - fighter.suffers(Harm.SPENT)
        battle = yield from tire(battle, who, -max(0, shed))
    return battle


def rest(battle: Battle) -> Steps[Battle]:
    """Try one cure, or sleep."""
    menu: Menu[_Cure | None] = {option: (words, cure) for option, words, cure in _cures(battle)}
    cure = yield from pick("rest", "Rest and heal", menu | {"next_day": ("Next day", None)})
    if cure:
        return (yield from _treat(battle, cure))
    yield Heading(f"Day {battle.day + 1}")
    yield say("The party has slept, and may try healing again.")
    for who in battle.team(PARTY):
        battle = battle.with_fighter(who, treated=frozenset())
        battle = yield from tire(battle, who, -battle.fighters[who].fatigue)
    return replace(battle, day=battle.day + 1)


def _cures(battle: Battle) -> Iterator[tuple[str, str, _Cure]]:
    for who in battle.team(PARTY):
        patient = battle.fighters[who]
        for kind, element in _MUNDANE.items():
            if getattr(patient, f"{kind}s") and kind not in patient.treated:
                words = f"{patient.name} rolls {element.title()} for a {kind}"
                yield f"heal{who}:{kind}", words, _Cure(who, who, Method(element), kind)
        if (patient.wounds or patient.disorders) and MAGIC not in patient.treated:
            for healer in battle.standing(PARTY):
                fighter = battle.fighters[healer]
                ways = [("Magic", Method(MAGIC))] * (MAGIC in fighter.traits)
                ways += [
                    (p.name, Method(_POWERS_ROLL, power=p)) for p in fighter.powers_for("healing")
                ]
                for n, (means, method) in enumerate(ways):
                    words = f"{fighter.name} heals {patient.name} with {means}"
                    yield f"heal{who}:magic{healer}.{n}", words, _Cure(healer, who, method, MAGIC)


def _treat(battle: Battle, cure: _Cure) -> Steps[Battle]:
    healer, patient = battle.fighters[cure.healer], battle.fighters[cure.patient]
    trait = cure.method.trait
    situation = replace(
        attack.attempt(healer.character, cure.method, AVERAGE_CHALLENGE),
        others=tuple(rolling.card_dice(patient, Harm.FESTERING, "black", None)),
    )
    element = attack.element_of(healer.character, trait)
    situation = rolling.burdened(battle, cure.healer, element, situation)
    yield Heading(f"Day {battle.day}, healing {patient.name}")
    label = f"{healer.name} rolls {trait.title()}"
    battle, result = yield from rolling.roll(battle, cure.healer, trait, situation, "heal", label)
    battle = battle.with_fighter(cure.patient, treated=patient.treated | {cure.kind})
    if reading.degree(result.net):
        battle = yield from _discard(battle, cure)
    return (yield from rolling.side_effects(battle, cure.healer, result))


def _discard(battle: Battle, cure: _Cure) -> Steps[Battle]:
    """A success removes one card, however many hammers it had."""
    patient = battle.fighters[cure.patient]
    menu = {
        f"{kind}:{n}": (card.name, (f"{kind}s", n))
        for kind in (_MUNDANE if cure.kind == MAGIC else [cure.kind])
        for n, card in enumerate(getattr(patient, f"{kind}s"))
    }
    (_, (pile, n)), *others = menu.values()
    if others:
        pile, n = yield from pick("discard", f"Which card does {patient.name} lose?", menu)
    cards = getattr(patient, pile)
    yield say(f"{patient.name} is rid of a card: {cards[n].name}.")
    return battle.with_fighter(cure.patient, **{pile: cards[:n] + cards[n + 1 :]})
