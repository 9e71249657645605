"""Everything about a fight that is settled before it starts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Self

from rules.core.errors import RulesError, instance, instances, word
from rules.luck_effects.schedule import NO_LUCK, NO_MODIFIER, LuckSchedule, Modifier
from rules.one_hero.combatants import Enemy, Hero
from rules.one_hero.ranges import BANDS, REACHES
from rules.one_hero.rulings import Rulings
from rules.one_hero.state import Field, Fight, Foe, Stage, Turn
from rules.one_hero.tables import RANKS, Tables

MAX_ENEMIES = 50

SURPRISES = {"none": Stage.ROUND, "uncertain": Stage.SURPRISE, "surprised": Stage.AMBUSH}


@dataclass(frozen=True)
class Encounter:
    """The two sides, how they meet, and the rules in force."""

    hero: Hero
    enemies: tuple[Enemy, ...]
    rulings: Rulings
    tables: Tables
    band: str
    surprise: str
    at_table: bool = False
    """A player is there to rule on the fiction, which the odds cannot do."""
    luck_schedule: LuckSchedule = NO_LUCK
    """Like `surprise`, it only sets the start. The rules read the field's."""
    _: KW_ONLY
    gone: frozenset[int] = frozenset()
    """The places of those who left undefeated. They keep them, so that no name changes."""
    group_from: int = 0
    """Any enemies before this place were dealt with before the present group came."""
    luck_on: int | None = None
    """The enemy that a luck effect has fallen on, if a GM's change could move `foremost`."""

    @classmethod
    def of(
        cls,
        hero: Hero,
        enemies: Enemy | Sequence[Enemy],
        rulings: Rulings | None = None,
        tables: Tables | None = None,
        start: str = "close",
        surprise: str = "none",
    ) -> Self:
        """Check the arguments that the public functions share."""
        given = enemies if isinstance(enemies, list | tuple) else [enemies]
        if not 1 <= len(given) <= MAX_ENEMIES:
            raise RulesError(f"A fight needs 1 to {MAX_ENEMIES} enemies, not {len(given)}.")
        encounter = cls(
            instance("The hero", hero, Hero),
            instances("The enemies", given, Enemy),
            Rulings.or_defaults(rulings),
            Tables() if tables is None else instance("The tables", tables, Tables),
            word("The starting range", start, REACHES),
            word("Surprise", surprise, list(SURPRISES)),
        )
        if (leaders := sum(enemy.leader for enemy in encounter.enemies)) > 1:
            raise RulesError(f"The enemies can have one leader at most, not {leaders}.")
        if encounter.start.field.ending:
            raise RulesError("Every enemy starts Distant, so there is no fight. Bring one nearer.")
        return encounter

    @cached_property
    def start(self) -> Fight:
        foes = tuple(map(self.entering, self.enemies))
        return Fight(
            self.hero.hp,
            Field(Turn(SURPRISES[self.surprise]), foes, luck_schedule=self.luck_schedule),
        )

    def entering(self, enemy: Enemy) -> Foe:
        return Foe(
            enemy.hp,
            BANDS.index(enemy.start or self.band),
            covered=enemy.is_minion and enemy.cover is not None,
            yet_to_attack="first_attack" in enemy.occasions,
        )

    @cached_property
    def group(self) -> tuple[int, ...]:
        """The places of the enemies that count for Morale, whether standing or fallen."""
        return tuple(n for n in range(self.group_from, len(self.enemies)) if n not in self.gone)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each enemy's name, numbered if it shares one."""
        named = Counter(enemy.name for enemy in self.enemies)
        seen: Counter[str] = Counter()
        names = []
        for enemy in self.enemies:
            seen[enemy.name] += 1
            names.append(enemy.name + (f" {seen[enemy.name]}" if named[enemy.name] > 1 else ""))
        return tuple(names)

    @cached_property
    def kinds(self) -> tuple[int, ...]:
        """For each enemy, the place of the first that is just like it. No rule reads HP dice."""
        plain = [replace(each, hp_dice="") if each.hp_dice else each for each in self.enemies]
        return tuple(map(plain.index, plain))

    @cached_property
    def order(self) -> tuple[int, ...]:
        """The enemies' places, in the order that they act: Minions first."""
        return tuple(sorted(range(len(self.enemies)), key=lambda n: not self.enemies[n].is_minion))

    @cached_property
    def foremost(self) -> int:
        """The enemy that a luck effect falls on: the leader, or the first of the top rank."""
        if self.luck_on is not None:
            return self.luck_on
        standings = [(enemy.leader, RANKS.index(enemy.rank)) for enemy in self.enemies]
        return standings.index(max(standings))

    def luck_of(self, field: Field, place: int) -> Modifier:
        """What the luck add-on does to one enemy in this round."""
        return field.luck_schedule.foe if place == self.foremost else NO_MODIFIER

    def follows_a_twin(self, field: Field) -> bool:
        """Whether the enemy whose turn it is comes straight after one just like it."""
        place = field.turn.foe
        before = [each for each in self.order[: self.order.index(place)] if field.foes[each].hp]
        return bool(before) and self.kinds[before[-1]] == self.kinds[place]

    def distinct(self, field: Field, places: Iterable[int]) -> list[int]:
        """One of each among these enemies, since a pick between twins is no choice."""
        firsts: dict[tuple[int, Foe, bool], int] = {}
        for place in places:
            has_luck = place == self.foremost and field.luck_schedule.on_foe
            firsts.setdefault((self.kinds[place], field.foes[place], has_luck), place)
        return list(firsts.values())

    def hp_after(self, hp: int, change: int) -> int:
        return max(0, min(hp + change, self.hero.hp))
