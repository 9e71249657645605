"""Luck in the Dever Deviation."""

from dataclasses import replace

from rules.dever import fight as dever
from rules.dever import story
from rules.luck_effects.adapter import SETBACK_RULES, ScheduleAdapter
from rules.luck_effects.effect import Effect
from rules.luck_effects.schedule import Modifier


class DeverLuck(ScheduleAdapter[dever.Setup]):
    system = "the Dever Deviation"
    falls_on = "Your opponent is the first enemy. The test does not touch your hero's own LUCK."
    points_to_aim = 2
    rules = SETBACK_RULES | {
        "to_hit": f"1 SKILL for every {points_to_aim} points, rounding up.",
        "damage": "As written, on any blow that does damage at all.",
        "initiative": None,
        "lost_rounds": "Roll as usual, but they deal no damage.",
    }

    def apply(self, fight: dever.Setup, effect: Effect, verdict: str) -> dever.Setup:
        return replace(fight, luck_schedule=self.schedule(effect, verdict))

    def name(self, fight: dever.Setup, *, hero: bool) -> str:
        return (fight.hero if hero else fight.enemies[0]).name

    def _in_words(self, modifier: Modifier) -> str:
        return story.edge(modifier)


ADAPTER = DeverLuck()
