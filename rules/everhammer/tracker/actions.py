"""Declaring and rolling an action: an attack, another test, or Assess the Situation."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.prompts import Steps, say
from rules.core.words import percent
from rules.everhammer import attack, ranges, reading
from rules.everhammer.attack import Method
from rules.everhammer.cards.injury import Harm
from rules.everhammer.character import ELEMENTS, MAX_ELEMENT
from rules.everhammer.pool_odds import odds
from rules.everhammer.situation import AVERAGE_CHALLENGE, Situation
from rules.everhammer.tracker import rolling
from rules.everhammer.tracker.harm import injure, tire
from rules.everhammer.tracker.menu import Menu, pick
from rules.everhammer.tracker.state import Action, Battle


def opening_attack(battle: Battle, target: int) -> Action | None:
    """The plainest attack that reaches the target, if any does. Most attacks roll Fire."""
    fighter = battle.fighters[battle.current.who]
    for power in (None, *fighter.powers_for("action")):
        for trait in fighter.traits:
            action = Action(
                attack.usual_method(fighter.character, trait)._replace(power=power),
                target,
                mental=attack.is_mental(fighter.character, trait),
                defences=tuple(battle.fighters[target].powers_for("defence")),
            )
            if _reaches(battle, action):
                return action
    return None


def opening_test() -> Action:
    return Action(Method("air"), difficulty=AVERAGE_CHALLENGE)


def situation_of(battle: Battle, action: Action) -> Situation:
    """The pool that the fighter whose turn it is would roll."""
    who = battle.current.who
    character = battle.fighters[who].character
    element = attack.element_of(character, action.method.trait)
    if action.target is None:
        situation = attack.attempt(character, action.method, action.difficulty)
    else:
        target = battle.fighters[action.target]
        situation = replace(
            attack.assault(character, action.method, target.character, list(action.defences)),
            shelter=rolling.helpers(battle, target, target.sheltered_by),
            others=(
                *rolling.card_dice(target, Harm.EXPOSED, "white", element),
                *rolling.location_dice(target, rolling.ON_BEING_ATTACKED),
            ),
        )
    return rolling.burdened(battle, who, element, situation)


def declare(battle: Battle, action: Action) -> Steps[Battle]:
    """Roll the action as it stands, or change one thing about it."""
    menu: Menu[Action | None] = {"roll": ("Roll", action)}
    menu |= {
        option: (words, changed)
        for option, words, changed in _changes(battle, action)
        if _reaches(battle, changed)
    }
    menu["back"] = "Back", None
    chosen = yield from pick("declare", "Change anything before you roll?", menu, usual="roll")
    if chosen is not action:
        return battle.with_turn(action=chosen)
    return (yield from _resolve(battle, action))


def assessable(battle: Battle) -> list[str]:
    """The Elements that the fighter may still assess with."""
    fighter = battle.fighters[battle.current.who]
    unused = [element for element in ELEMENTS if element not in fighter.rolled]
    return [] if fighter.suffers(Harm.UNABLE_TO_ASSESS) else unused


def assess(battle: Battle) -> Steps[Battle]:
    """Catch your breath: one purple die, and a black for each foe engaged with you."""
    who = battle.current.who
    fighter = battle.fighters[who]
    menu: Menu[str | None] = {
        f"element:{e}": (f"{e.title()} {fighter.character.score(e)}", e) for e in assessable(battle)
    }
    element = yield from pick(
        "assess", "Assess with which Element?", menu | {"back": ("Back", None)}
    )
    if element is None:
        return battle
    plain = attack.attempt(fighter.character, Method(element), 1 + len(battle.engaged_foes(who)))
    label = f"{fighter.name} assesses the situation with {element.title()}"
    situation = rolling.burdened(battle, who, element, plain)
    battle, result = yield from rolling.roll(battle, who, element, situation, "assess", label)
    battle = yield from tire(battle.with_turn(has_action=False), who, -reading.degree(result.net))
    return (yield from rolling.side_effects(battle, who, result, assessing=True))


def _reaches(battle: Battle, action: Action) -> bool:
    if action.target is None:
        return True
    fighter = battle.fighters[battle.current.who]
    reach = attack.reach(fighter.character, action.method)
    band = battle.band(battle.current.who, action.target)
    return band <= (ranges.ENGAGED if fighter.suffers(Harm.SHORT_ARMED) else reach)


def _changes(battle: Battle, action: Action) -> Iterator[tuple[str, str, Action]]:
    """Each single change to an action: its id, its words, and the action after it."""
    fighter, method = battle.fighters[battle.current.who], action.method
    character = fighter.character
    for trait in fighter.traits:
        if trait != method.trait:
            specialty = action.target is not None and trait in character.specialties
            changed = action._replace(
                method=method._replace(trait=trait, specialty=specialty),
                mental=attack.is_mental(character, trait),
            )
            hits = odds(situation_of(battle, changed).pool, battle.rulings).chance("success")
            yield f"trait:{trait}", f"Use {trait.title()} ({percent(hits)})", changed

    for option, name, is_on, toggled in _additions(battle, method):
        yield (
            f"add:{option}",
            f"{'Drop' if is_on else 'Add'} {name}",
            action._replace(method=toggled),
        )

    if action.target is None:
        for option, step in (("Easier", -1), ("Harder", 1)):
            if 0 <= (difficulty := action.difficulty + step) <= MAX_ELEMENT:
                yield f"gm:{option.lower()}", option, action._replace(difficulty=difficulty)
        return
    kind = "physical" if action.mental else "mental"
    yield "gm:kind", f"Make it {kind}", action._replace(mental=not action.mental)
    known = battle.fighters[action.target].powers_for("defence")
    for n, power in enumerate(known):
        kept = tuple(each for each in known if (each in action.defences) != (each == power))
        words = f"{'Ignore' if power in action.defences else 'Count'} their {power.name}"
        yield f"gm:defence{n}", words, action._replace(defences=kept)


def _additions(battle: Battle, method: Method) -> Iterator[tuple[str, str, bool, Method]]:
    """What a roll can add: its id, its name, whether it is on, and the method if toggled."""
    fighter = battle.fighters[battle.current.who]
    specialty = fighter.character.specialties.get(method.trait)
    if specialty and not fighter.suffers(Harm.UNSKILLED, method.trait):
        toggled = method._replace(specialty=not method.specialty)
        yield "specialty", f"specialty: {specialty}", method.specialty, toggled
    for n, power in enumerate(fighter.powers_for("action")):
        is_on = method.power == power
        yield (
            f"power{n}",
            f"power: {power.name}",
            is_on,
            method._replace(power=None if is_on else power),
        )
    if fighter.character.free_power and not fighter.suffers(Harm.POWERLESS):
        toggled = method._replace(free_power=not method.free_power)
        yield (
            "free_power",
            f"0-point power: {fighter.character.free_power}",
            method.free_power,
            toggled,
        )


def _resolve(battle: Battle, action: Action) -> Steps[Battle]:
    who, trait, target = battle.current.who, action.method.trait, action.target
    name = battle.fighters[who].name
    if target is None:
        roll_id, label = "test", f"{name} tests {trait.title()} at difficulty {action.difficulty}"
    else:
        roll_id, label = (
            "attack",
            f"{name} attacks {battle.fighters[target].name} with {trait.title()}",
        )
    situation = situation_of(battle, action)
    battle, result = yield from rolling.roll(battle, who, trait, situation, roll_id, label)
    battle = battle.with_turn(has_action=False, action=None)

    if target is not None:
        battle = rolling.spend_pending(battle, target, rolling.ON_BEING_ATTACKED)
        victim = battle.fighters[target]
        if attack.takes_out(result.net, victim.character.line):
            yield say(f"That reaches the take-out line: {victim.name} is out of the fight.")
            battle = battle.with_fighter(target, taken_out=True)
        else:
            cards = reading.degree(result.net)
            battle = yield from injure(battle, target, cards, mental=action.mental)
    return (yield from rolling.side_effects(battle, who, result))
