"""The house mapping for each combat system."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.core.stroke import Edge
from rules.core.words import count, listed, signed
from rules.dever import fight as dever
from rules.dever import story as dever_story
from rules.duel import fight as duel
from rules.duel import story as duel_story
from rules.duel.blows import MAX_ADVANTAGE
from rules.duel.sides import ATTACKER, DEFENDER, NAMES
from rules.everhammer.tracker import encounter as everhammer
from rules.everhammer.tracker.rolling import luck_dice
from rules.luck import Effect, grades
from rules.luck.effect import KINDS
from rules.luck.ways import LUCKY
from rules.one_hero import fight as one_hero
from rules.studies.luck.mapping import PRONE_TO_HIT, EdgeMapping, Mapping, on_hero

_SHARED: dict[str, str | None] = {
    "prone": f"It counts as {signed(PRONE_TO_HIT)} to hit for a round, while they get up.",
    "disarmed": "It counts as a lost round, while they fetch the weapon.",
}


class DeverMapping(EdgeMapping[dever.Setup]):
    system = "the Dever Deviation"
    falls_on = "Your opponent is the first enemy. The test does not touch your hero's own LUCK."
    points_to_aim = 2
    rules = _SHARED | {
        "to_hit": f"1 SKILL for every {points_to_aim} points, rounding up.",
        "damage": "As written, on any blow that does damage at all.",
        "initiative": None,
        "lost_rounds": "Roll as usual, but they deal no damage.",
    }

    def apply(self, fight: dever.Setup, effect: Effect, verdict: str) -> dever.Setup:
        return replace(fight, stroke=self.stroke(effect, verdict))

    def name(self, fight: dever.Setup, *, hero: bool) -> str:
        return (fight.hero if hero else fight.enemies[0]).name

    def _edge_words(self, edge: Edge) -> str:
        return dever_story.edge(edge)


class OneHeroMapping(EdgeMapping[one_hero.Setup]):
    system = "One Hero"
    falls_on = "Your opponent is their leader, or else the first enemy of the highest rank."
    rules = _SHARED | {
        "to_hit": "As written, on your attacks. An enemy's counts the other way, on your Defence.",
        "damage": "As written, before Soak.",
        "initiative": "You are surprised if it favours the enemy, and otherwise you act first.",
        "lost_rounds": "They miss their whole turn.",
    }

    def apply(self, fight: one_hero.Setup, effect: Effect, verdict: str) -> one_hero.Setup:
        surprise = fight.surprise
        if effect.initiative:
            ahead = on_hero(effect, verdict) == (effect.initiative == "first")
            surprise = "none" if ahead else "surprised"
        return replace(fight, surprise=surprise, stroke=self.stroke(effect, verdict))

    def _told(self, fight: one_hero.Setup, effect: Effect, verdict: str) -> Iterator[str]:
        if (surprise := self.apply(fight, effect, verdict).surprise) != fight.surprise:
            yield f"{fight.hero.name} {'acts first' if surprise == 'none' else 'is surprised'}."
        yield from super()._told(fight, effect, verdict)

    def name(self, fight: one_hero.Setup, *, hero: bool) -> str:
        return fight.hero.name if hero else fight.names[fight.foremost]

    def _edge_words(self, edge: Edge) -> str:
        if edge.idle:
            return "has no turn"
        changes = (edge.aim, "to hit"), (edge.damage, "damage")
        return f"has {listed([f'{signed(n)} {what}' for n, what in changes if n])}"


class EverhammerMapping(EdgeMapping[everhammer.Encounter]):
    system = "Everhammer"
    falls_on = "You are the first of the party, and your opponent the first foe, henchmen last."
    points_to_aim = points_to_damage = 2
    rules = _SHARED | {
        "to_hit": f"A white or a black die on attacks for every {points_to_aim} points, rounding "
        "up.",
        "damage": f"A yellow or a purple die on attacks for every {points_to_damage} points, "
        "rounding up.",
        "initiative": "To act first, they roll twice their initiative dice. To act last, none.",
        "lost_rounds": "They have no action, but may still manoeuvre.",
    }

    def apply(
        self, fight: everhammer.Encounter, effect: Effect, verdict: str
    ) -> everhammer.Encounter:
        battle = replace(
            fight.start,
            stroke=self.stroke(effect, verdict),
            struck=fight.start.foremost(of_party=on_hero(effect, verdict)),
            initiative_luck={"first": 2, None: 1, "last": 0}[effect.initiative],
        )
        return everhammer.Encounter(battle)

    def _told(self, fight: everhammer.Encounter, effect: Effect, verdict: str) -> Iterator[str]:
        if effect.initiative:
            dice = "twice the" if effect.initiative == "first" else "no"
            name = self.name(fight, hero=on_hero(effect, verdict))
            yield f"{name} rolls {dice} dice for initiative."
        yield from super()._told(fight, effect, verdict)

    def name(self, fight: everhammer.Encounter, *, hero: bool) -> str:
        return fight.start.fighters[fight.start.foremost(of_party=hero)].name

    def _edge_words(self, edge: Edge) -> str:
        if edge.idle:
            return "has no action"
        return f"adds {listed([f'{r.dice} {r.colour}' for r in luck_dice(edge)])} to attacks"


class DuelMapping(Mapping[duel.Setup]):
    """A duel has no scores to change, so it goes by how much an effect is worth."""

    system = "the duel"
    falls_on = "You are the attacker."
    rules = dict.fromkeys(
        KINDS,
        "Grade what happened, once any die in the entry is rolled. The lucky side gains one step "
        "if it is slight, two if serious and three if decisive. Each step moves the starting "
        f"Advantage one point their way or, once they have +{MAX_ADVANTAGE}, gives them one more "
        "wound.",
    )

    def apply(self, fight: duel.Setup, effect: Effect, verdict: str) -> duel.Setup:
        side = ATTACKER if verdict == LUCKY else DEFENDER
        steps = 1 + grades.GRADES.index(grades.grade(effect)) if grades.points(effect) else 0
        held = min(side * fight.advantage + steps, MAX_ADVANTAGE)
        extra = side * fight.advantage + steps - held
        attacker, defender = (
            min(wounds + extra * (each == side), duel.MAX_WOUNDS)
            for each, wounds in zip(NAMES, fight.start.wounds, strict=True)
        )
        return replace(
            fight, attacker_wounds=attacker, defender_wounds=defender, advantage=side * held
        )

    def name(self, _fight: duel.Setup, /, *, hero: bool) -> str:
        return f"the {NAMES[ATTACKER if hero else DEFENDER]}"

    def _told(self, fight: duel.Setup, effect: Effect, verdict: str) -> Iterator[str]:
        before, after = fight.start, self.apply(fight, effect, verdict).start
        if after != before:
            yield f"That is {grades.grade(effect)}. {duel_story.holding(after.hand)}"
        for name, was, now in zip(NAMES.values(), before.wounds, after.wounds, strict=True):
            if now != was:
                yield f"The {name} can take {count(now - was, 'more wound')}."


MAPPINGS: dict[str, Mapping[Any]] = {
    "dever": DeverMapping(),
    "one_hero": OneHeroMapping(),
    "everhammer": EverhammerMapping(),
    "duel": DuelMapping(),
}
