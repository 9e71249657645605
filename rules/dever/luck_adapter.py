"""The luck add-on in the Dever Deviation. It has nothing to do with the hero's own LUCK."""

from dataclasses import dataclass

from rules.core.prompts import Ending, Steps, Tell
from rules.core.words import listed, signed
from rules.dever import blows
from rules.dever.blows import Blow
from rules.dever.combatants import Fight
from rules.dever.fight import Setup
from rules.luck_effects.adapter import SETBACK_RULES, ScheduleAdapter
from rules.luck_effects.effect import Effect
from rules.luck_effects.schedule import NO_LUCK, NO_MODIFIER, LuckSchedule, Modifier


@dataclass(frozen=True)
class SetupWithLuck(Setup):
    """A fight under a luck effect. The fast paths know nothing of it, so use the general solver."""

    luck_schedule: LuckSchedule

    @property
    def start(self) -> Fight:
        return super().start._replace(luck_schedule=self.luck_schedule)

    def modifier(self, fight: Fight) -> int:
        """A change to either side's aim is a change to their SKILL."""
        return super().modifier(fight) + fight.luck_schedule.hero.aim - fight.luck_schedule.foe.aim

    def faces_in(self, fight: Fight) -> tuple[Blow, ...]:
        schedule, enemy = fight.luck_schedule, self.enemies[fight.beaten]
        if schedule.now == NO_MODIFIER:
            return super().faces_in(fight)
        return tuple(
            blow._replace(
                dealt=_damage(blow.dealt, schedule.hero), taken=_damage(blow.taken, schedule.foe)
            )
            for blow in blows.blows(self.modifier(fight), self.rulings, immune=enemy.immune)
        )

    def is_stalemate(self, fight: Fight) -> bool:
        """Not while the effect has yet to change."""
        return not fight.luck_schedule.coming and super().is_stalemate(fight)

    def begin_round(self, fight: Fight) -> Steps[Fight]:
        fight = yield from super().begin_round(fight)
        schedule = fight.luck_schedule.next_round()
        if schedule.now != NO_MODIFIER:
            fighter = self.hero if schedule.on_hero else self.enemies[fight.beaten]
            yield Tell(lambda: f"Luck: {fighter.name} {_in_words(schedule.now)}.")
        return fight._replace(luck_schedule=schedule)

    def aftermath(self, fight: Fight) -> Fight | Ending[Fight]:
        """An effect on the first enemy dies with it."""
        after = super().aftermath(fight)
        if isinstance(after, Fight) and after.beaten and after.luck_schedule.on_foe:
            return after._replace(luck_schedule=NO_LUCK)
        return after


def next_modifier(setup: Setup, fight: Fight) -> int:
    """What will be added to the die in the roll that is to come."""
    if not fight.cornered:
        fight = fight._replace(luck_schedule=fight.luck_schedule.next_round())
    return setup.modifier(fight)


def _damage(plain: int, luck: Modifier) -> int:
    return max(0, plain + luck.damage) if plain and not luck.idle else 0


def _in_words(luck: Modifier) -> str:
    if luck.idle:
        return "deals no damage"
    skill = [f"has {signed(luck.aim)} SKILL"] if luck.aim else []
    damage = [f"deals {signed(luck.damage)} damage"] if luck.damage else []
    return listed(skill + damage)


class DeverLuck(ScheduleAdapter[Setup]):
    system = "the Dever Deviation"
    falls_on = (
        "Your opponent is the first enemy. This test does not use or spend your hero's own LUCK."
    )
    points_to_aim = 2
    rules = SETBACK_RULES | {
        "to_hit": f"It changes SKILL instead: by 1 for every {points_to_aim} points, rounding up.",
        "damage": "Change their damage as the entry says, unless the blow was going to do none.",
        "initiative": None,
        "lost_rounds": "Roll as usual, but they deal no damage.",
    }

    def apply(self, fight: Setup, effect: Effect, verdict: str) -> Setup:
        schedule = self.schedule(effect, verdict)
        if schedule == NO_LUCK:
            return fight
        return SetupWithLuck(fight.hero, fight.enemies, fight.rulings, schedule)

    def name(self, fight: Setup, *, hero: bool) -> str:
        return (fight.hero if hero else fight.enemies[0]).name

    def _in_words(self, modifier: Modifier) -> str:
        return _in_words(modifier)


ADAPTER = DeverLuck()
