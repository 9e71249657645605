"""Luck in Everhammer."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.words import listed
from rules.everhammer.tracker import encounter as everhammer
from rules.everhammer.tracker.rolling import luck_dice
from rules.luck_effects.adapter import SETBACK_RULES, ScheduleAdapter, on_hero
from rules.luck_effects.effect import Effect
from rules.luck_effects.schedule import Modifier


class EverhammerLuck(ScheduleAdapter[everhammer.Encounter]):
    system = "Everhammer"
    falls_on = "You are the first of the party, and your opponent the first foe, henchmen last."
    points_to_aim = points_to_damage = 2
    rules = SETBACK_RULES | {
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
            luck_schedule=self.schedule(effect, verdict),
            luck_falls_on=fight.start.foremost(of_party=on_hero(effect, verdict)),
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

    def _in_words(self, modifier: Modifier) -> str:
        if modifier.idle:
            return "has no action"
        return f"adds {listed([f'{r.dice} {r.colour}' for r in luck_dice(modifier)])} to attacks"


ADAPTER = EverhammerLuck()
