"""One enemy's turn: step 8 of the chapter, "Defend yourself", with the rulings that go with it.

    1. It moves.
    2. If it attacks, you make a Defence test. Pass, and you are unhurt.
    3. Fail against a Trait like Crushing Swing, and you choose: stand firm, or be pushed back.
    4. You take its damage, less your Soak.

Each of these is a `Stage`, and names the one that follows. When a Trait applies is at the end.
Whatever mentions luck is the luck add-on, which changes nothing unless the hero has tested it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.prompts import Steps, Tell
from rules.luck_effects.schedule import Modifier
from rules.one_hero import damage, story, terms, turns
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS, CLOSE
from rules.one_hero.state import Field, Stage, StageResult
from rules.one_hero.traits import ATTRIBUTES, Trait

SMALLEST_PACK = 2


# 1. It moves.


def move(encounter: Encounter, field: Field) -> Steps[StageResult]:
    place = field.turn.foe
    name, foe = encounter.names[place], field.foes[place]
    band, attacks = _where_it_moves(encounter, field, place)
    if encounter.luck_of(field, place).idle:
        yield Tell(lambda: f"{name} is out of luck, and loses this turn.")
    if band != foe.band:
        yield Tell(lambda: story.closing(name, band, attacks=attacks))
        field = field.with_foe(place, foe._replace(band=band))
    if attacks:
        return StageResult(field.at(field.turn._replace(stage=Stage.DEFENCE)))
    return StageResult(turns.next_enemy(encounter, field))


def _where_it_moves(encounter: Encounter, field: Field, place: int) -> tuple[int, bool]:
    """The band that it ends in, and whether it attacks.

    It moves up to one band and attacks once. If that would not bring you into its reach, it
    moves two bands and does not attack.
    """
    band, reach = field.foes[place].band, BANDS.index(encounter.enemies[place].reach)
    if encounter.luck_of(field, place).idle:
        return band, False
    if band <= reach:
        return band, True
    if band - 1 <= reach:
        return band - 1, True
    return band - 2, False


# 2. You make a Defence test.


def defend(encounter: Encounter, field: Field) -> Steps[StageResult]:
    place = field.turn.foe
    name, enemy = encounter.names[place], encounter.enemies[place]
    traits = tuple(trait for trait in enemy.traits if _applies(encounter, field, trait))

    test = defence_test(encounter, enemy.rank, traits, f"{name} attacks", braced=field.turn.braced)
    test = test.with_luck(-encounter.luck_of(field, place).aim)
    if encounter.at_table and encounter.follows_a_twin(field):
        test = test._replace(follows_on=True)  # One press rolls for a whole mob.
    passed = yield from terms.take(encounter, test)
    field = _after_its_attack(encounter, field)

    if passed:
        yield Tell(lambda: "The attack fails.")
        return StageResult(turns.next_enemy(encounter, field))

    yield Tell(lambda: "It hits.")
    field = _after_a_failed_defence(encounter, field)
    on_a_hit = tuple(trait for trait in traits if trait.pushes or trait.extra_damage)
    stage = Stage.PICK_PUSH if any(trait.offers_a_choice for trait in on_a_hit) else Stage.BLOW
    return StageResult(field.at(field.turn._replace(stage=stage, traits=on_a_hit)))


def defence_test(
    encounter: Encounter, rank: str, traits: Sequence[Trait], words: str, *, braced: bool = False
) -> D20Test:
    """Roll under your Attribute, adding the enemy's Threat and any difficulty from its Traits.

    You pick the Attribute, unless a Trait names one. Bracing gives you Advantage.
    """
    hero, tables = encounter.hero, encounter.tables
    named = [trait.attribute for trait in traits if trait.attribute]
    attribute = named[0] if named else hero.defends_with
    threat = ("Threat", tables.threat_of(rank))
    difficulties = [(trait.name, trait.adjustment(tables)) for trait in traits]
    return D20Test(
        "defence",
        words,
        attribute,
        hero.score(attribute),
        adjustments=(threat, *difficulties),
        advantage=braced,
        alternatives=() if named else ATTRIBUTES,
    )


# 3. You choose: stand firm, or be pushed back.


def stand_or_be_pushed(_encounter: Encounter, field: Field) -> dict[str, Field]:
    """You choose after you fail the Defence, and before the damage is rolled."""
    return {
        "blow:stand": field.at(field.turn._replace(stage=Stage.BLOW, how="stand")),
        "blow:give_ground": field.at(field.turn._replace(stage=Stage.BLOW, how="give_ground")),
    }


# 4. You take its damage, less your Soak.


class Hit(NamedTuple):
    """All that the damage depends on, so that the odds need roll it only once for each."""

    place: int
    traits: tuple[Trait, ...]
    stands_firm: bool
    luck: Modifier


class Damage(NamedTuple):
    hp_lost: int
    pushed_back: bool


def hit_in(encounter: Encounter, field: Field) -> Hit:
    turn = field.turn
    return Hit(turn.foe, turn.traits, turn.how == "stand", encounter.luck_of(field, turn.foe))


def roll_damage(encounter: Encounter, hit: Hit) -> Steps[Damage]:
    hero, enemy = encounter.hero, encounter.enemies[hit.place]
    extra, pushed_back = 0, False
    for trait in hit.traits:
        stood_against_it = trait.offers_a_choice and hit.stands_firm
        if trait.pushes and not stood_against_it:
            pushed_back = True
        else:
            extra += trait.extra_damage

    dice = enemy.blow.plus(hit.luck.damage)
    rolled = yield from damage.rolled("enemy_damage", "Its damage", dice)
    hp_lost = damage.taken(rolled, extra, hero.soak, encounter.rulings)
    yield Tell(lambda: story.wound(hero.name, rolled, hero.soak, hp_lost, extra))
    if pushed_back:
        yield Tell(lambda: f"{hero.name} is pushed back one band.")
    return Damage(hp_lost, pushed_back)


def take_damage(encounter: Encounter, field: Field, taken: Damage) -> StageResult:
    if taken.pushed_back:
        field = field.stepped_back()
    return StageResult(turns.next_enemy(encounter, field), hp_change=-taken.hp_lost)


# When a Trait applies.


def _applies(encounter: Encounter, field: Field, trait: Trait) -> bool:
    foe = field.foes[field.turn.foe]
    match trait.when:
        case "first_attack":  # Dread Halo: on its first attack of the fight.
            return foe.yet_to_attack
        case "after_a_hit":  # Press the Gap: its next attack, after any enemy hits you.
            return foe.saw_a_hit
        case "in_a_pack":  # Pack Rush: on its pack's first attack of a round, if two are Close.
            is_first = trait.name not in field.turn.packs_that_attacked
            return is_first and _pack_is_close(encounter, field, trait)
    return True


def _pack_is_close(encounter: Encounter, field: Field, trait: Trait) -> bool:
    """A pack arrives together, so count all with this Trait that reach Close this turn."""
    close, has_moved = 0, True
    for place in encounter.order:
        foe = field.foes[place]
        if foe.hp and trait in encounter.enemies[place].traits:
            band = foe.band if has_moved else _where_it_moves(encounter, field, place)[0]
            if band == CLOSE:
                close += 1
            if close == SMALLEST_PACK:
                return True
        if place == field.turn.foe:
            has_moved = False  # The rest act after this one.
    return False


def _after_its_attack(encounter: Encounter, field: Field) -> Field:
    """Hit or miss, that was its first attack, its next after a hit, and its pack's first."""
    turn, enemy = field.turn, encounter.enemies[field.turn.foe]
    if not enemy.traits:
        return field
    packs = {trait.name for trait in enemy.traits if trait.when == "in_a_pack"}
    foe = field.foes[turn.foe]._replace(yet_to_attack=False, saw_a_hit=False)
    turn = turn._replace(packs_that_attacked=turn.packs_that_attacked | packs)
    return field.with_foe(turn.foe, foe).at(turn)


def _after_a_failed_defence(encounter: Encounter, field: Field) -> Field:
    """Each enemy with a Trait like Press the Gap gains one such attack. They do not stack."""
    return field.with_foes(
        tuple(
            foe._replace(saw_a_hit=True) if foe.hp and "after_a_hit" in enemy.occasions else foe
            for foe, enemy in zip(field.foes, encounter.enemies, strict=True)
        )
    )
