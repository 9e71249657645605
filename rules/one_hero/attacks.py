"""The hero's attacks: by weapon, by spell or by Trait."""

from typing import NamedTuple

from rules.core.formula import Formula
from rules.core.prompts import Steps, Tell
from rules.luck_effects.schedule import Modifier
from rules.one_hero import damage, fray, story, terms, turns
from rules.one_hero.combatants import Hero
from rules.one_hero.d20 import D20Result, D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS, CLOSE
from rules.one_hero.state import Field, Foe, StageResult

_MELEE = ("strength", "dexterity")


class AttackMode(NamedTuple):
    """One way to attack."""

    reach: int
    step: int
    advantage: bool = False
    casting: int = 0


def attack_modes(hero: Hero) -> dict[str, AttackMode]:
    """Each way that the hero has, by the name of its action."""
    modes = {"attack": AttackMode(BANDS.index(hero.reach), hero.weapon_step)}
    if spell := hero.spell:
        modes["cast"] = AttackMode(BANDS.index(spell.reach), spell.step, casting=spell.casting)
    if (trait := hero.trait) and trait.attacks:
        step = hero.weapon_step + trait.extra_steps
        modes["trait"] = AttackMode(BANDS.index(hero.reach), step, trait.advantage)
    return modes


def attack_test(
    encounter: Encounter, mode: AttackMode, band: int, rank: str, words: str
) -> D20Test:
    hero, guard = encounter.hero, (("Guard", encounter.tables.guard_of(rank)),)
    if mode.casting:
        return D20Test("attack", words, "casting", mode.casting, guard)
    attributes = _MELEE if band == CLOSE else ("dexterity",)
    best = max(attributes, key=hero.score)
    return D20Test(
        "attack", words, best, hero.score(best), guard, mode.advantage, alternatives=attributes
    )


def step_for(mode: AttackMode, verdict: D20Result) -> int:
    return mode.step + 1 if verdict is D20Result.NATURAL_ONE else mode.step


class Attack(NamedTuple):
    """All that the dice of one attack depend on."""

    how: str
    place: int
    foe: Foe
    luck: Modifier


def attack_in(_encounter: Encounter, field: Field) -> Attack:
    turn = field.turn
    return Attack(turn.how, turn.foe, field.foes[turn.foe], field.luck_schedule.hero)


def strike(encounter: Encounter, attack: Attack) -> Steps[int | None]:
    """Roll an attack, and return the HP that the enemy has left, or None for a miss."""
    hero, (how, place, foe, luck) = encounter.hero, attack
    mode, words = attack_modes(hero)[how], story.attacking(hero, how, encounter.names[place])
    test = attack_test(encounter, mode, foe.band, encounter.enemies[place].rank, words)
    verdict = yield from terms.take(encounter, test.with_luck(luck.aim))
    yield Tell(lambda: story.ATTACK_VERDICTS[verdict])
    if not verdict:
        return None
    amount = encounter.tables.damage(step_for(mode, verdict)).plus(luck.damage)
    return (yield from _wound(encounter, place, foe.hp, amount))


def after_strike(encounter: Encounter, field: Field, left: int | None) -> StageResult:
    hero, how, place = encounter.hero, field.turn.how, field.turn.foe
    reach = attack_modes(hero)[how].reach
    if left is not None:
        field = field.with_foe(place, field.foes[place]._replace(hp=left) if left else Foe())
    if how == "trait" and hero.trait:
        field = field.spending("trait").at(field.turn._replace(braced=hero.trait.braces))
    if fray.follows(encounter, field, reach, hit=left is not None):
        return StageResult(fray.offered(field, reach))
    return StageResult(turns.next_action(encounter, field))


def _wound(encounter: Encounter, place: int, hp: int, amount: Formula) -> Steps[int]:
    """Roll a hit's damage, and return the HP that the enemy has left."""
    enemy, name, rulings = encounter.enemies[place], encounter.names[place], encounter.rulings
    if enemy.is_minion and damage.after_soak(amount.lowest, enemy.soak, rulings):
        yield Tell(lambda: story.standing(name, 0))
        return 0
    thrown = yield from damage.rolled("damage", "Damage", amount)
    dealt = damage.after_soak(thrown, enemy.soak, rulings)
    left = max(0, hp - dealt)
    yield Tell(lambda: story.wound(name, thrown, enemy.soak, dealt))
    if dealt:
        yield Tell(lambda: story.standing(name, left))
    return left
