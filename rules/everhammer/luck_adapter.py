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
    falls_on = (
        "“You” means the first character in the party. Your opponent is the first foe who is not "
        "a henchman, or the first henchman if there is nobody else."
    )
    points_to_aim = points_to_damage = 2
    rules = SETBACK_RULES | {
        "to_hit": f"For every {points_to_aim} points, rounding up, attacks add a die: white for a "
        "bonus, black for a penalty.",
        "damage": f"For every {points_to_damage} points, rounding up, attacks add a die: yellow "
        "for a bonus, purple for a penalty.",
        "initiative": "Somebody who is to act first rolls twice as many initiative dice. Somebody "
        "who is to act last rolls none.",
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
