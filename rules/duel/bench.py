"""The advantage duel on the bench. The hero is the attacker."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.words import average, count, percent
from rules.core.work import Work, at_once
from rules.duel.blows import ADVANTAGES
from rules.duel.fight import MAX_WOUNDS, Setup
from rules.duel.fight_odds import DuelOdds
from rules.studies.fight_adapter import FightAdapter, HouseNumber, SuccessOdds

TOP_WOUNDS = 20

_HABITS = {
    "rule_of_thumb": " who follows the rule of thumb",
    "reroll_miss": " who rerolls their own misses",
    "never_reroll": " who never rerolls",
}
_TACTICS = {
    "best": "with best play",
    "rule_of_thumb": "if you follow the rule of thumb",
    "reroll_miss": "if you reroll your own misses",
    "never_reroll": "if you never reroll",
}


class DuelAdapter(FightAdapter[Setup]):
    point_of_edge = "one more wound"
    proviso = "You are the attacker."

    def _solve(self, fight: Setup) -> Work[SuccessOdds]:
        odds = DuelOdds(fight, exact=False)
        cost = f"{average(odds.cost_of_win)} wounds in an average win"
        return at_once(SuccessOdds(float(odds.chance("attacker")), cost))

    def hero(self, fight: Setup) -> str:
        return f"an attacker {_described(fight.attacker_wounds, fight.attacker_tactic)}"

    def opposition(self, fight: Setup) -> str:
        holder = "you" if fight.advantage > 0 else "they"
        start = (
            f" ({holder} start with Advantage +{abs(fight.advantage)})" if fight.advantage else ""
        )
        return f"a defender {_described(fight.defender_wounds, fight.defender_tactic)}{start}"

    def fights_by_difficulty(self, fight: Setup) -> Iterator[list[Setup]]:
        for advantage in ADVANTAGES:
            yield [
                replace(fight, defender_wounds=wounds, advantage=advantage)
                for wounds in range(1, TOP_WOUNDS + 1)
            ]

    def tactic(self, fight: Setup) -> str:
        return _TACTICS[fight.attacker_tactic or "best"]

    def other_tactic(self, fight: Setup) -> Work[str]:
        if (fight.attacker_tactic or "best") == "best":
            return ""
        best = replace(fight, attacker_tactic="best")
        return f"{percent((yield from self.odds(best)).success)} {self.tactic(best)}"

    def with_edge(self, fight: Setup, points: int) -> Setup:
        return replace(fight, attacker_wounds=fight.attacker_wounds + points)

    def house_numbers(self, fight: Setup) -> Iterator[HouseNumber[Setup]]:
        attacker, defender = fight.start.wounds
        turns = {
            words: replace(fight, attacker_wounds=attacker + step, defender_wounds=defender + step)
            for words, step in (("One fewer", -1), ("One more", 1))
            if all(1 <= wounds + step <= MAX_WOUNDS for wounds in (attacker, defender))
        }
        yield HouseNumber("Wounds for each side", turns)


def _described(wounds: int, tactic: str | None) -> str:
    return f"with {count(wounds, 'wound')}{_HABITS.get(tactic or 'best', '')}"
