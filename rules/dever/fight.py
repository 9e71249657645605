"""A fight, round by round, against one enemy or several in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.core import dice
from rules.core.errors import RulesError, instance
from rules.core.game import Game
from rules.core.prompts import NEW_ROUND, STALEMATE, Choice, Ending, Phase, Roll, Steps, Tell
from rules.dever import blows, story
from rules.dever.blows import Blow
from rules.dever.combatants import Enemy, Fight, Hero, correspondence
from rules.dever.luck import luck_after_test, luck_test, lucky_ways
from rules.dever.rulings import Rulings

MAX_ENEMIES = 20
MAX_TOTAL_STAMINA = 1000

ENDINGS = ("win", "lose", "both", "fled", STALEMATE)
DEATHS = ("lose", "both")

COMBAT_ROLL = Roll("combat", "Combat roll", (dice.Die(blows.SIDES),), dice.total)
FIGHT_OR_FLEE = Choice(
    "fight_or_flee", "Fight or flee?", {"fight": "Fight", "flee": "Try to flee"}, usual="fight"
)


@dataclass(frozen=True)
class Setup:
    """A hero, the enemies in the order that they come, and the rulings in force."""

    hero: Hero
    enemies: tuple[Enemy, ...]
    rulings: Rulings

    endings = ENDINGS

    @classmethod
    def of(cls, hero: Hero, enemy: Enemy | Sequence[Enemy], rulings: Rulings | None) -> "Setup":
        """Check the arguments that all the public functions share."""
        given = enemy if isinstance(enemy, list | tuple) else [enemy]
        if not 1 <= len(given) <= MAX_ENEMIES:
            raise RulesError(f"A fight needs 1 to {MAX_ENEMIES} enemies, not {len(given)}.")
        hero = instance("The hero", hero, Hero)
        enemies = tuple(instance("An enemy", each, Enemy) for each in given)
        if (total := sum(each.stamina for each in enemies)) > MAX_TOTAL_STAMINA:
            raise RulesError(
                f"Enemy STAMINA must add up to at most {MAX_TOTAL_STAMINA}, not {total}."
            )
        return cls(hero, enemies, Rulings.or_defaults(rulings))

    @property
    def start(self) -> Fight:
        return Fight(self.hero.stamina, self.hero.luck, self.enemies[0].stamina)

    @cached_property
    def faces(self) -> tuple[tuple[Blow, ...], ...]:
        """For each enemy, the blow for each face of the die."""
        return tuple(
            blows.blows(correspondence(self.hero, enemy), self.rulings, immune=enemy.immune)
            for enemy in self.enemies
        )

    def modifier(self, fight: Fight) -> int:
        """What is added to the die."""
        return correspondence(self.hero, self.enemies[fight.beaten])

    def faces_in(self, fight: Fight) -> tuple[Blow, ...]:
        """The blow for each face, against the present enemy."""
        return self.faces[fight.beaten]

    def is_stalemate(self, fight: Fight) -> bool:
        return blows.is_stalemate(self.faces_in(fight))

    def begin_round(self, fight: Fight) -> Steps[Fight]:
        yield NEW_ROUND
        return fight

    def phase(self, fight: Fight) -> Phase[Fight]:
        return _exchange(self, fight) if fight.cornered else _round(self, fight)

    def aftermath(self, fight: Fight) -> Fight | Ending[Fight]:
        """After a blow: fight on, meet the next enemy, or stop."""
        ending = blows.ending(fight.stamina, fight.enemy_stamina)
        beaten = fight.beaten + 1
        if ending == "win" and beaten < len(self.enemies):
            return fight._replace(enemy_stamina=self.enemies[beaten].stamina, beaten=beaten)
        if ending == "both" and beaten < len(self.enemies):
            ending = "lose"  # Others are still standing.
        return Ending(ending, fight) if ending else fight


def _round(setup: Setup, fight: Fight) -> Phase[Fight]:
    """Test LUCK to flee, or fight. An unlucky hero must fight the round."""
    if setup.is_stalemate(fight):
        yield Tell(story.stalemate)
        return Ending(STALEMATE, fight)
    fight = yield from setup.begin_round(fight)
    if lucky_ways(fight.luck) and (yield from FIGHT_OR_FLEE) == "flee":
        lucky, fight = yield from _test_luck(fight, "flee", "to flee")
        yield Tell(lambda: story.flight(setup.hero, lucky=lucky))
        return Ending("fled", fight) if lucky else fight._replace(cornered=True)
    return (yield from _exchange(setup, fight))


def _exchange(setup: Setup, fight: Fight) -> Phase[Fight]:
    """One die wounds both sides. LUCK may save the hero from a blow that kills outright."""
    hero, enemy, rulings = setup.hero, setup.enemies[fight.beaten], setup.rulings
    die = yield from COMBAT_ROLL
    blow = setup.faces_in(fight)[die - 1]
    enemy_left = blows.enemy_after(fight.enemy_stamina, blow)
    yield Tell(
        lambda: (
            f"{story.total(setup.modifier(fight), blow)} {story.enemy_hit(enemy, blow, enemy_left)}"
        )
    )

    left = fight.stamina
    if blows.strikes_back(enemy_left, rulings):
        lucky = False
        if blows.luck_can_save(fight.stamina, fight.luck, blow, rulings):
            yield Tell(lambda: story.deadly_blow(hero, blow))
            lucky, fight = yield from _test_luck(fight, "save", "to survive")
        elif blow.kills_hero and lucky_ways(fight.luck):
            yield Tell(story.beyond_luck)
        left = blows.hero_after(fight.stamina, blow, rulings, lucky=lucky)
        yield Tell(lambda: story.hero_hit(hero, blow, left))
    else:
        yield Tell(lambda: story.too_late(enemy))

    after = setup.aftermath(fight._replace(stamina=left, enemy_stamina=enemy_left, cornered=False))
    if isinstance(after, Fight) and after.beaten > fight.beaten:
        yield Tell(lambda: story.meeting(hero, left, setup.enemies[after.beaten]))
    return after


def _test_luck(fight: Fight, roll_id: str, purpose: str) -> Steps[tuple[bool, Fight]]:
    lucky = yield from luck_test(roll_id, purpose, fight.luck)
    left = luck_after_test(fight.luck)
    yield Tell(lambda: story.luck(left, lucky=lucky))
    return lucky, fight._replace(luck=left)


def play(
    hero: Hero,
    enemy: Enemy | Sequence[Enemy],
    rulings: Rulings | None = None,
    *,
    seed: int | None = None,
) -> Game[Fight]:
    """Begin a fight to be played roll by roll.

    Args:
        hero: Who fights.
        enemy: One enemy, or a list to be fought in turn.
        rulings: The rulings in force. The defaults, if there are none.
        seed: The same seed gives the same dice. By default it is random.
    """
    return Game(Setup.of(hero, enemy, rulings), seed)
