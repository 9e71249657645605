"""Changing a fight from outside its rules, so that they can still go on from it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count

from rules.core.errors import RulesError
from rules.core.prompts import Steps, say
from rules.everhammer import ranges
from rules.everhammer.attack import MAGIC
from rules.everhammer.character import Character
from rules.everhammer.initiative import FOES, PARTY
from rules.everhammer.tracker import actions
from rules.everhammer.tracker.encounter import MAX_SIDE
from rules.everhammer.tracker.harm import discard, injure
from rules.everhammer.tracker.party import off_the_bench, veteran_of
from rules.everhammer.tracker.state import Action, Battle, Fighter

_NOBODY = -1


def with_character(battle: Battle, who: int, scores: Mapping[str, int]) -> Battle:
    fighter = battle.fighters[who]
    changed = replace(fighter.character, **scores)  # type: ignore[arg-type]
    return battle.with_fighter(who, character=changed.under(battle.rulings), original=fighter.sheet)


def with_cards(battle: Battle, who: int, kind: str, wanted: int) -> Steps[Battle]:
    """Deal or discard until they hold so many wounds, or disorders."""
    more = wanted - len(getattr(battle.fighters[who], f"{kind}s"))
    for _ in range(-more):
        battle = yield from discard(battle, who, kind)
    return (yield from injure(battle, who, max(0, more), mental=kind == "disorder"))


def settled(battle: Battle) -> Battle:
    """Without a declared action that can no longer be made."""
    action = battle.turn and battle.turn.action
    return battle.with_turn(action=None) if action and not _can_go_on(battle, action) else battle


def without(battle: Battle, who: int) -> Battle:
    """One of the party goes to the bench, cards and all. A slot stays with its side."""

    def moved(n: int) -> int:
        return _NOBODY if n == who else n - (n > who)

    def kept(places: frozenset[int]) -> frozenset[int]:
        return frozenset(map(moved, places - {who}))

    turn, leaver = battle.turn, battle.fighters[who]
    if turn and turn.who != who:
        action = turn.action
        if action and action.target is not None:
            action = None if action.target == who else action._replace(target=moved(action.target))
        elif action and (cure := action.cure):
            cure = cure._replace(patient=moved(cure.patient))
            action = None if cure.patient == _NOBODY else action._replace(cure=cure)
        turn = turn._replace(who=moved(turn.who), action=action)
    else:
        turn = None
    return replace(
        battle,
        fighters=tuple(
            replace(each, assisted_by=kept(each.assisted_by), sheltered_by=kept(each.sheltered_by))
            for n, each in enumerate(battle.fighters)
            if n != who
        ),
        bench=(*battle.bench, veteran_of(leaver)) if leaver.team == PARTY else battle.bench,
        turn=turn,
        queue=tuple(moved(n) for n in battle.queue if n != who),
        luck_falls_on=moved(battle.luck_falls_on),
    )


def joined(battle: Battle, character: Character, name: str, team: str, band: int) -> Steps[Battle]:
    """`band` is their range from the first enemy who stands. A foe restarts a finished fight."""
    if battle.day and team == FOES:
        battle = _reopened(battle, band)
        yield say("The fight starts again, with new initiative.")
    if len(battle.team(team)) >= MAX_SIDE:
        raise RulesError(f"A side holds {MAX_SIDE} fighters. Take somebody out of the fight first.")
    if (called := _free_name(battle, name)) != name:
        yield say(f"They are called {called}.")
    who, newcomer = len(battle.fighters), Fighter(called, character.under(battle.rulings), team)
    battle = replace(battle, fighters=(*battle.fighters, newcomer))
    if team == PARTY:
        battle = off_the_bench(battle, who)
    return battle if battle.day else _in_their_gang(_placed(battle, who, band), who)


def _can_go_on(battle: Battle, action: Action) -> bool:
    who = battle.current.who
    fighter, method = battle.fighters[who], action.method
    if method.trait not in fighter.traits:
        return False
    if method.power and not fighter.powers_for(method.power.use):
        return False
    if action.cure:
        patient, kind = battle.fighters[action.cure.patient], action.cure.kind
        if kind == MAGIC:
            return bool(patient.cards) and not battle.is_out(who)
        return bool(getattr(patient, f"{kind}s"))
    is_there = action.target is None or action.target in battle.foes(who)
    is_fighting = bool(battle.foes(who)) and not battle.is_out(who)
    return is_there and is_fighting and actions.reaches(battle, action)


def _reopened(battle: Battle, band: int) -> Battle:
    if not battle.standing(PARTY):
        raise RulesError("The whole party is out, so there is nobody for a foe to fight.")
    melee = 0 if band == ranges.ENGAGED else None
    party = tuple(replace(battle.fighters[who], melee=melee) for who in battle.team(PARTY))
    for who in reversed(battle.team(FOES)):
        battle = without(battle, who)
    return replace(
        battle, fighters=party, day=0, outcome="", slots=(), next_slot=0, turn=None, queue=()
    )


def _free_name(battle: Battle, name: str) -> str:
    taken = {each.name for each in battle.fighters}
    numbered = (f"{name} {number}" for number in count(2))
    names = numbered if f"{name} 1" in taken else chain([name], numbered)
    return next(each for each in names if each not in taken)


def _placed(battle: Battle, who: int, band: int) -> Battle:
    enemy = battle.foes(who)[0]
    if band == ranges.ENGAGED:
        return battle.engaging(who, enemy)
    place = battle.fighters[enemy].place + battle.fighters[who].homeward * ranges.gap_for(band)
    return battle.with_fighter(who, place=place)


def _in_their_gang(battle: Battle, who: int) -> Battle:
    """A henchman takes the slot of their kind, from the next time that it acts."""
    (unit,) = (unit for unit in battle.units() if who in unit)
    gang = [battle.fighters[n] for n in unit]
    has_acted = any(each.has_acted for each in gang)
    return battle.with_fighter(who, has_slot=gang[0].has_slot, has_acted=has_acted)
