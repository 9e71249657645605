"""The hero's plain d20 tests against each rank."""

from rules.one_hero.attacks import attack_modes, attack_test
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.enemy_turn import defence_test
from rules.one_hero.ranges import CLOSE
from rules.one_hero.tables import RANKS


def by_rank(encounter: Encounter) -> dict[str, tuple[D20Test, D20Test]]:
    """A weapon attack at Close, and a Defence that no Trait changes."""
    weapon = attack_modes(encounter.hero)["attack"]
    return {
        rank: (
            attack_test(encounter, weapon, CLOSE, rank, ""),
            defence_test(encounter, rank, (), ""),
        )
        for rank in RANKS
    }
