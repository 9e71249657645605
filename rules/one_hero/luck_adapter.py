"""Luck in One Hero."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.words import listed, signed
from rules.luck_effects.adapter import SETBACK_RULES, ScheduleAdapter, on_hero
from rules.luck_effects.effect import Effect
from rules.luck_effects.schedule import Modifier
from rules.one_hero import fight as one_hero


class OneHeroLuck(ScheduleAdapter[one_hero.Setup]):
    system = "One Hero"
    falls_on = "Your opponent is their leader, or else the first enemy of the highest rank."
    rules = SETBACK_RULES | {
        "to_hit": "Add yours to your attacks. Enemies do not roll, so their +2 is −2 on your "
        "Defence.",
        "damage": "Add it to the damage roll, before Soak.",
        "initiative": "You are surprised if it favours the enemy, and otherwise you act first.",
        "lost_rounds": "They miss their whole turn.",
    }

    def apply(self, fight: one_hero.Setup, effect: Effect, verdict: str) -> one_hero.Setup:
        surprise = fight.surprise
        if effect.initiative:
            ahead = on_hero(effect, verdict) == (effect.initiative == "first")
            surprise = "none" if ahead else "surprised"
        return replace(fight, surprise=surprise, luck_schedule=self.schedule(effect, verdict))

    def _told(self, fight: one_hero.Setup, effect: Effect, verdict: str) -> Iterator[str]:
        if (surprise := self.apply(fight, effect, verdict).surprise) != fight.surprise:
            yield f"{fight.hero.name} {'acts first' if surprise == 'none' else 'is surprised'}."
        yield from super()._told(fight, effect, verdict)

    def name(self, fight: one_hero.Setup, *, hero: bool) -> str:
        return fight.hero.name if hero else fight.names[fight.foremost]

    def _in_words(self, modifier: Modifier) -> str:
        if modifier.idle:
            return "has no turn"
        changes = (modifier.aim, "to hit"), (modifier.damage, "damage")
        return f"has {listed([f'{signed(n)} {what}' for n, what in changes if n])}"


ADAPTER = OneHeroLuck()
