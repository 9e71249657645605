"""How the book would play a turn."""

from typing import NamedTuple

from rules.everhammer import attack, ranges
from rules.everhammer.tracker import actions, manoeuvres
from rules.everhammer.tracker.manoeuvres import Manoeuvre
from rules.everhammer.tracker.state import Action, Battle


class Plan(NamedTuple):
    target: int
    move: Manoeuvre | None
    attacks: bool


def plan(battle: Battle) -> Plan:
    """Go for the nearest enemy and, between equals, the one who holds the most cards."""
    who = battle.current.who
    fighter = battle.fighters[who]
    target = min(
        battle.foes(who), key=lambda n: (battle.band(who, n), -len(battle.fighters[n].cards))
    )
    if actions.opening_attack(battle, target):
        return Plan(target, None, attacks=True)
    (charge,) = (each for each in manoeuvres.engagements(battle) if each.id == f"engage:{target}")
    score = fighter.character.score(_traits(battle)[0])
    is_far = battle.band(who, target) > ranges.CLOSE
    if not is_far or fighter.fatigue + charge.fatigue <= score:
        return Plan(target, charge, attacks=True)
    spot = battle.fighters[target].place
    first = next(n for n in battle.foes(who) if battle.fighters[n].place == spot)
    (step,) = (each for each in manoeuvres.moves(battle) if each.id == f"towards:{first}")
    return Plan(target, step, attacks=bool(actions.opening_attack(step.after, target)))


def improvement(battle: Battle, action: Action) -> str | None:
    """The option that brings a declared attack nearer to the highest score and strongest power."""
    powers = battle.fighters[battle.current.who].powers_for("action")
    if powers and not action.method.power:
        return f"add:power{powers.index(max(powers, key=lambda each: each.major))}"
    trait = next(
        each
        for each in _traits(battle)
        if actions.reaches(battle, action._replace(method=action.method._replace(trait=each)))
    )
    return None if trait == action.method.trait else f"trait:{trait}"


def _traits(battle: Battle) -> list[str]:
    """The highest first. In a war of words, those that attack the mind come before the rest."""
    fighter = battle.fighters[battle.current.who]
    character, is_social = fighter.character, battle.opening == "social"
    return sorted(
        fighter.traits,
        key=lambda each: (
            is_social and not attack.is_mental(character, each),
            -character.score(each),
        ),
    )
