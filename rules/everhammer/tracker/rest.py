"""Healing, day by day."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.core.prompts import Heading, Steps, say
from rules.everhammer import reading
from rules.everhammer.attack import MAGIC, Method
from rules.everhammer.initiative import PARTY
from rules.everhammer.situation import AVERAGE_CHALLENGE
from rules.everhammer.tracker import actions, referee, rolling
from rules.everhammer.tracker.harm import discard, tire
from rules.everhammer.tracker.menu import Menu, Move, choose
from rules.everhammer.tracker.state import Action, Battle, Cure, Turn

CHOICE = "rest"

_MUNDANE = {"wound": "earth", "disorder": "water"}
_POWERS_ROLL = "air"


def rest(battle: Battle) -> Steps[Battle]:
    """Try one cure, or sleep."""
    menu: Menu[Move] = {}
    for option, words, healer, method, cure in _cures(battle):
        action = Action("cure", method, difficulty=AVERAGE_CHALLENGE, cure=cure)
        menu[option] = words, replace(battle, turn=Turn(healer, action=action))
    menu["more:next_day"] = "Next day", partial(_sleep, battle)
    menu["more:call"] = "GM's call", partial(referee.call, battle)
    return (yield from choose(CHOICE, "Rest and heal", menu))


def likeliest_cure(battle: Battle) -> str | None:
    """The option of whichever roll still open today is made with the highest score."""
    scores = {
        option: battle.fighters[healer].character.score(method.trait)
        for option, _, healer, method, _ in _cures(battle)
    }
    return max(scores, key=scores.__getitem__, default=None)


def treat(battle: Battle, action: Action) -> Steps[Battle]:
    """Roll to heal. A success removes one card, however many hammers it had."""
    assert action.cure is not None
    healer, (who, kind) = battle.current.who, action.cure
    patient = battle.fighters[who]
    yield Heading(f"Day {battle.day}, healing {patient.name}")
    battle, result = yield from actions.make_roll(battle, action)
    battle = battle.with_fighter(who, treated=patient.treated | {kind})
    if reading.degree(result.net):
        battle = yield from discard(battle, who, *(_MUNDANE if kind == MAGIC else [kind]))
    return (yield from rolling.side_effects(battle, healer, result))


def _sleep(battle: Battle) -> Steps[Battle]:
    yield Heading(f"Day {battle.day + 1}")
    yield say("The party has slept, and may try healing again.")
    for who in battle.team(PARTY):
        battle = battle.with_fighter(who, treated=frozenset())
        battle = yield from tire(battle, who, -battle.fighters[who].fatigue)
    bench = tuple(replace(each, treated=frozenset(), fatigue=0) for each in battle.bench)
    return replace(battle, day=battle.day + 1, bench=bench)


def _cures(battle: Battle) -> Iterator[tuple[str, str, int, Method, Cure]]:
    """Each roll still open today: its id, its words, who makes it, how, and for what."""
    for who in battle.team(PARTY):
        patient = battle.fighters[who]
        for kind, element in _MUNDANE.items():
            if getattr(patient, f"{kind}s") and kind not in patient.treated:
                words = f"Heal {patient.name}'s {kind} with {element.title()}"
                yield f"heal{who}:{kind}", words, who, Method(element), Cure(who, kind)
        if patient.cards and MAGIC not in patient.treated:
            for healer in battle.standing(PARTY):
                fighter = battle.fighters[healer]
                ways = [("Magic", Method(MAGIC))] if MAGIC in fighter.traits else []
                ways += [
                    (p.name, Method(_POWERS_ROLL, power=p)) for p in fighter.powers_for("healing")
                ]
                for n, (means, method) in enumerate(ways):
                    words = f"Heal {patient.name} with {fighter.name}'s {means}"
                    yield f"heal{who}:magic{healer}.{n}", words, healer, method, Cure(who, MAGIC)
