"""The five systems, as the reference pages name them."""

from collections import Counter
from typing import NamedTuple

from rules import dever, duel, everhammer, luck, one_hero
from rules.core.rulings import Origin, Switches


class System(NamedTuple):
    name: str
    """Short enough for a tag, or a table on a phone."""
    page: str
    """Its chapter's notebook, without the suffix."""
    rulings: type[Switches]

    @property
    def origins(self) -> Counter[Origin]:
        """How many of its rulings have each origin. A switch counts once, by its default."""
        return Counter(ruling.options[0].origin for ruling in self.rulings.RULINGS)


DEVER = System("Dever", "dever", dever.Rulings)
LUCK = System("Luck", "luck", luck.Rulings)
ONE_HERO = System("One Hero", "one-hero", one_hero.Rulings)
EVERHAMMER = System("Everhammer", "everhammer", everhammer.Rulings)
DUEL = System("Duel", "duel", duel.Rulings)

SYSTEMS = (DEVER, LUCK, ONE_HERO, EVERHAMMER, DUEL)
