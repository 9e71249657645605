"""Changing an action, one thing at a time, before it is rolled."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.core.prompts import Steps
from rules.core.words import percent
from rules.everhammer import attack
from rules.everhammer.cards.injury import Harm
from rules.everhammer.character import MAX_ELEMENT
from rules.everhammer.pool_odds import odds
from rules.everhammer.tracker import actions
from rules.everhammer.tracker.menu import Menu, Move, choose
from rules.everhammer.tracker.state import Action, Battle

Change = tuple[str, str, Action]
"""An option's id, its words, and the action after it."""


def declare(
    battle: Battle, action: Action, resolve: Callable[[Battle, Action], Steps[Battle]]
) -> Steps[Battle]:
    """Roll the action as it stands, or change one thing about it."""
    menu: Menu[Move] = {"roll": ("Roll", partial(resolve, battle, action))}
    for changes in (_other_traits, _additions, _gm_changes):
        for option, words, changed in changes(battle, action):
            if actions.reaches(battle, changed):
                menu[option] = words, battle.with_turn(action=changed)
    if not (battle.day or battle.current.stays_open):
        menu["stay"] = "Manoeuvre afterwards", battle.with_turn(stays_open=True)
    menu["back"] = "Back", battle.with_turn(action=None)
    return (yield from choose("declare", "Change anything before you roll?", menu, usual="roll"))


def _other_traits(battle: Battle, action: Action) -> Iterator[Change]:
    fighter = battle.fighters[battle.current.who]
    character = fighter.character
    fixed = {"assessment": actions.assessable(battle), "cure": []}
    for trait in fixed.get(action.kind, fighter.traits):
        if trait != action.method.trait:
            specialty = action.kind == "attack" and trait in character.specialties
            changed = action._replace(
                method=action.method._replace(trait=trait, specialty=specialty),
                mental=attack.is_mental(character, trait),
            )
            hits = odds(actions.situation_of(battle, changed).pool, battle.rulings).chance(
                "success"
            )
            yield f"trait:{trait}", f"Use {trait.title()} ({percent(hits)})", changed


def _additions(battle: Battle, action: Action) -> Iterator[Change]:
    fighter, method = battle.fighters[battle.current.who], action.method
    toggles = []
    specialty = fighter.character.specialties.get(method.trait)
    if specialty and not fighter.suffers(Harm.UNSKILLED, method.trait):
        toggled = method._replace(specialty=not method.specialty)
        toggles.append(("specialty", f"specialty: {specialty}", method.specialty, toggled))
    for n, power in enumerate([] if action.cure else fighter.powers_for("action")):
        is_on = method.power == power
        toggled = method._replace(power=None if is_on else power)
        toggles.append((f"power{n}", f"power: {power.name}", is_on, toggled))
    if (gift := fighter.character.free_power) and not fighter.suffers(Harm.POWERLESS):
        toggled = method._replace(free_power=not method.free_power)
        toggles.append(("free_power", f"0-point power: {gift}", method.free_power, toggled))
    for option, name, is_on, toggled in toggles:
        yield (
            f"add:{option}",
            f"{'Drop' if is_on else 'Add'} {name}",
            action._replace(method=toggled),
        )


def _gm_changes(battle: Battle, action: Action) -> Iterator[Change]:
    if action.kind == "test":
        for words, step in (("Easier", -1), ("Harder", 1)):
            if 0 <= (difficulty := action.difficulty + step) <= MAX_ELEMENT:
                yield f"gm:{words.lower()}", words, action._replace(difficulty=difficulty)
    elif action.target is not None:
        kind = "physical" if action.mental else "mental"
        yield "gm:kind", f"Make it {kind}", action._replace(mental=not action.mental)
        known = battle.fighters[action.target].powers_for("defence")
        for n, power in enumerate(known):
            kept = tuple(each for each in known if (each in action.defences) != (each == power))
            words = f"{'Ignore' if power in action.defences else 'Count'} their {power.name}"
            yield f"gm:defence{n}", words, action._replace(defences=kept)
