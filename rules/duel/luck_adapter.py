"""Luck in the duel."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.words import count
from rules.duel import fight as duel
from rules.duel import story
from rules.duel.blows import MAX_ADVANTAGE
from rules.duel.sides import ATTACKER, DEFENDER, NAMES
from rules.luck_effects import grades
from rules.luck_effects.adapter import LuckAdapter
from rules.luck_effects.effect import KINDS, LUCKY, Effect


class DuelLuck(LuckAdapter[duel.Setup]):
    """A duel has no scores to change, so it goes by how much an effect is worth."""

    system = "the duel"
    falls_on = "You are the attacker."
    rules = dict.fromkeys(
        KINDS,
        "Roll any die that the entry calls for, and see how big the result is. The lucky side "
        "gains 1 point of starting Advantage if it is slight, 2 if it is serious and 3 if it is "
        "decisive. Points cancel the other side's Advantage first. Each point beyond "
        f"+{MAX_ADVANTAGE} lets the lucky side take one more wound instead.",
    )

    def apply(self, fight: duel.Setup, effect: Effect, verdict: str) -> duel.Setup:
        side = ATTACKER if verdict == LUCKY else DEFENDER
        steps = 1 + grades.GRADES.index(grades.grade(effect)) if grades.points(effect) else 0
        held = min(side * fight.advantage + steps, MAX_ADVANTAGE)
        extra = side * fight.advantage + steps - held
        attacker, defender = (
            min(wounds + extra, duel.MAX_WOUNDS) if each == side else wounds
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
            yield f"That is {grades.grade(effect)}. {story.holding(after.hand)}"
        for name, was, now in zip(NAMES.values(), before.wounds, after.wounds, strict=True):
            if now != was:
                yield f"The {name} can take {count(now - was, 'more wound')}."


ADAPTER = DuelLuck()
