"""The GM changes, removes or adds an enemy, and the turn goes on from where it still can."""

from dataclasses import replace

from rules.core.errors import RulesError
from rules.one_hero import fray, morale, story, turns
from rules.one_hero.attacks import attack_modes
from rules.one_hero.combatants import Enemy
from rules.one_hero.encounter import MAX_ENEMIES
from rules.one_hero.fight import Setup
from rules.one_hero.ranges import BANDS
from rules.one_hero.state import ENEMY_TURN, Field, Fight, Foe, Stage, Turn
from rules.play.adapter import Amounts, Change


def with_enemy_scores(setup: Setup, fight: Fight, place: int, scores: Amounts) -> Change:
    enemies, foe = list(setup.enemies), fight.field.foes[place]
    if scores.get("leader"):  # One who has fallen still counts against their Morale.
        enemies = [
            replace(each, leader=False) if hp else each
            for each, hp in zip(enemies, fight.enemy_hp, strict=True)
        ]
    old, hp = enemies[place], scores.get("hp", foe.hp)
    enemies[place] = replace(
        old,
        hp=max(hp, old.hp),
        soak=scores.get("soak", old.soak),
        resolve=scores.get("resolve", old.resolve),
        leader=bool(scores.get("leader", old.leader)),
    )
    foe = foe._replace(
        hp=hp, band=scores.get("band", foe.band), covered=bool(scores.get("covered", foe.covered))
    )
    change = _going_on(_with_enemies(setup, fight, enemies), fight, place, foe if hp else Foe())
    return change if hp else change._replace(words=[story.standing(setup.names[place], hp)])


def without_enemy(setup: Setup, fight: Fight, place: int) -> Change:
    return _going_on(replace(setup, gone=setup.gone | {place}), fight, place, Foe())


def joined_by(setup: Setup, fight: Fight, enemy: Enemy) -> Change:
    if len(setup.enemies) >= MAX_ENEMIES:
        raise RulesError(f"A fight holds {MAX_ENEMIES} enemies, counting the fallen.")
    foe = setup.entering(enemy)
    # Where it came in is on the field, so it can be a twin of those who were here before it.
    setup = _with_enemies(setup, fight, [*setup.enemies, replace(enemy, start=None)])
    return Change(setup, fight._replace(field=fight.field.with_foes((*fight.field.foes, foe))))


def reopened_by(setup: Setup, fight: Fight, enemy: Enemy) -> Change:
    """A new round begins, against a new group. Any who were left standing have gone."""
    cleared = fight.field.with_foes((Foe(),) * len(setup.enemies)).at(Turn(Stage.ROUND))
    left = {place for place, hp in enumerate(fight.enemy_hp) if hp}
    setup = replace(setup, gone=setup.gone | left, group_from=len(setup.enemies))
    return joined_by(setup, fight._replace(field=morale.afresh(cleared)), enemy)


def _with_enemies(setup: Setup, fight: Fight, enemies: list[Enemy]) -> Setup:
    luck_on = setup.foremost if fight.field.luck_schedule.on_foe else None
    return replace(setup, enemies=tuple(enemies), luck_on=luck_on)


def _going_on(setup: Setup, fight: Fight, place: int, foe: Foe) -> Change:
    """With one enemy now standing as `foe`."""
    field = fight.field.with_foe(place, foe)
    if ending := field.ending:
        return Change(setup, fight._replace(field=field), ending)
    after = _instead(setup, field, fight.field)
    return Change(setup, fight._replace(field=after or field), keeps_roll=after is None)


def _instead(setup: Setup, field: Field, before: Field) -> Field | None:
    """What happens next, if what was under way no longer can. The hero loses no action by it."""
    turn, modes = field.turn, attack_modes(setup.hero)
    foe = field.foes[turn.foe]
    if turn.stage is Stage.ATTACK and not (foe.hp and foe.band <= modes[turn.how].reach):
        return turns.next_action(setup, field.at(turn._replace(actions=turn.actions + 1)))
    if turn.stage is Stage.PICK_FRAY and not fray.eligible(setup, field, BANDS.index(turn.how)):
        return turns.next_action(setup, field)
    if turn.stage is Stage.FRAY:
        # The turn no longer says which attack it follows, so this is as far as that surely reached.
        reach = max(before.foes[turn.foe].band, min(mode.reach for mode in modes.values()))
        if turn.foe not in (minions := fray.eligible(setup, field, reach)):
            unspent = field.at(turn._replace(frayed=False))
            return fray.offered(unspent, reach) if minions else turns.next_action(setup, unspent)
    if turn.stage in ENEMY_TURN:
        is_in_reach = foe.band <= BANDS.index(setup.enemies[turn.foe].reach)
        if not foe.hp or (turn.stage is Stage.DEFENCE and not is_in_reach):
            return turns.next_enemy(setup, field)
    return None
