"""One enemy's turn: it closes in, the hero defends, and the blow may land."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.prompts import Steps, Tell
from rules.luck_effects.schedule import LuckSchedule
from rules.one_hero import damage, story, terms, turns
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS, CLOSE, advance
from rules.one_hero.state import Field, Result, Stage
from rules.one_hero.traits import ATTRIBUTES, Trait

PACK = 2


def defence_test(
    encounter: Encounter, rank: str, traits: Sequence[Trait], words: str, *, braced: bool = False
) -> D20Test:
    hero, tables = encounter.hero, encounter.tables
    named = next((trait.attribute for trait in traits if trait.attribute), None)
    attribute = named or hero.defends_with
    adjustments = (
        ("Threat", tables.threat_of(rank)),
        *((trait.name, trait.adjustment(tables)) for trait in traits),
    )
    return D20Test(
        "defence",
        words,
        attribute,
        hero.score(attribute),
        adjustments,
        advantage=braced,
        alternatives=() if named else ATTRIBUTES,
    )


def close_in(encounter: Encounter, field: Field) -> Steps[Result]:
    """The enemy's move. It is a stage of its own, so that a player sees it before defending."""
    place = field.turn.foe
    foe = field.foes[place]
    band, attacks = _advance(encounter, field, place)
    if encounter.luck_of(field.luck_schedule, place).idle:
        yield Tell(lambda: f"{encounter.names[place]} is out of luck, and loses this turn.")
    if band != foe.band:
        yield Tell(lambda: story.closing(encounter.names[place], band, attacks=attacks))
        field = field.with_foe(place, foe._replace(band=band))
    if not attacks:
        return Result(turns.next_enemy(encounter, field))
    return Result(field.at(field.turn._replace(stage=Stage.DEFENCE)))


def defend(encounter: Encounter, field: Field) -> Steps[Result]:
    turn = field.turn
    enemy = encounter.enemies[turn.foe]
    traits = {n: each for n, each in enumerate(enemy.traits) if _applies(encounter, field, each)}
    words = f"{encounter.names[turn.foe]} attacks"
    test = defence_test(encounter, enemy.rank, list(traits.values()), words, braced=turn.braced)
    test = test.with_luck(-encounter.luck_of(field.luck_schedule, turn.foe).aim)
    if encounter.at_table and _follows_a_twin(encounter, field):
        test = test._replace(follows_on=True)
    defended = yield from terms.take(encounter, test)
    yield Tell(lambda: "The attack fails." if defended else "It hits.")

    if enemy.traits:
        packs = (trait.name for trait in enemy.traits if trait.when == "in_a_pack")
        turn = turn._replace(rushed=turn.rushed.union(packs))
        used_up = field.foes[turn.foe]._replace(fresh=False, primed=False)
        field = field.with_foe(turn.foe, used_up).at(turn)
    if defended:
        return Result(turns.next_enemy(encounter, field))

    on_a_hit = tuple(n for n, trait in traits.items() if trait.pushes or trait.extra_damage)
    stage = Stage.PICK_PUSH if any(traits[n].is_dilemma for n in on_a_hit) else Stage.BLOW
    return Result(_primed(encounter, field).at(turn._replace(stage=stage, traits=on_a_hit)))


def push_options(_encounter: Encounter, field: Field) -> dict[str, Field]:
    return {
        f"blow:{how}": field.at(field.turn._replace(stage=Stage.BLOW, how=how))
        for how in ("stand", "give_ground")
    }


class Blow(NamedTuple):
    """All that the dice of one enemy's hit depend on."""

    place: int
    traits: tuple[int, ...]
    stands: bool
    luck_schedule: LuckSchedule


class Harm(NamedTuple):
    lost: int
    pushed: bool


def blow_in(field: Field) -> Blow:
    turn = field.turn
    return Blow(turn.foe, turn.traits, turn.how == "stand", field.luck_schedule)


def take_blow(encounter: Encounter, blow: Blow) -> Steps[Harm]:
    hero, enemy, stands = encounter.hero, encounter.enemies[blow.place], blow.stands
    traits = [enemy.traits[n] for n in blow.traits]
    extra = sum(trait.extra_damage for trait in traits if stands or not trait.is_dilemma)
    pushed = any(trait.pushes and not (stands and trait.is_dilemma) for trait in traits)

    amount = enemy.blow.plus(encounter.luck_of(blow.luck_schedule, blow.place).damage)
    thrown = yield from damage.rolled("enemy_damage", "Its damage", amount)
    lost = damage.taken(thrown, extra, hero.soak, encounter.rulings)
    yield Tell(lambda: story.wound(hero.name, thrown, hero.soak, lost, extra))
    if pushed:
        yield Tell(lambda: f"{hero.name} is pushed back one band.")
    return Harm(lost, pushed)


def after_blow(encounter: Encounter, field: Field, harm: Harm) -> Result:
    field = field.stepped_back() if harm.pushed else field
    return Result(turns.next_enemy(encounter, field), -harm.lost)


def _advance(encounter: Encounter, field: Field, place: int) -> tuple[int, bool]:
    band = field.foes[place].band
    if encounter.luck_of(field.luck_schedule, place).idle:
        return band, False
    return advance(band, BANDS.index(encounter.enemies[place].reach))


def _applies(encounter: Encounter, field: Field, trait: Trait) -> bool:
    foe = field.foes[field.turn.foe]
    match trait.when:
        case "first_attack":
            return foe.fresh
        case "after_a_hit":
            return foe.primed
        case "in_a_pack":
            return trait.name not in field.turn.rushed and _has_a_pack(encounter, field, trait)
    return True


def _has_a_pack(encounter: Encounter, field: Field, trait: Trait) -> bool:
    """Whether enough with this Trait are Close. A pack arrives together, so count those to come."""
    order = encounter.order
    now, close = order.index(field.turn.foe), 0
    for turn, place in enumerate(order):
        foe = field.foes[place]
        if foe.hp and trait in encounter.enemies[place].traits:
            band = _advance(encounter, field, place)[0] if turn > now else foe.band
            close += band == CLOSE
            if close == PACK:
                return True
    return False


def _primed(encounter: Encounter, field: Field) -> Field:
    return field.among(
        tuple(
            foe._replace(primed=True) if foe.hp and "after_a_hit" in enemy.occasions else foe
            for foe, enemy in zip(field.foes, encounter.enemies, strict=True)
        )
    )


def _follows_a_twin(encounter: Encounter, field: Field) -> bool:
    """Whether one just like it has just attacked, so that one press can roll for a whole mob."""
    place, order = field.turn.foe, encounter.order
    before = [each for each in order[: order.index(place)] if field.foes[each].hp]
    return bool(before) and encounter.kinds[before[-1]] == encounter.kinds[place]
