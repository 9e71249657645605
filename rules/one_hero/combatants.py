"""Who fights."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from rules.core import errors
from rules.core.formula import Formula, formula
from rules.one_hero.ranges import BANDS, REACHES
from rules.one_hero.tables import FRAY_DICE, RANKS, RESOLVES, resolve_score
from rules.one_hero.traits import ATTRIBUTES, ActionTrait, Trait

MAX_ATTRIBUTE = 18
MAX_HP = 200
MAX_SOAK = 50
MAX_STEP = 30
MAX_TRAITS = 5

MORALE_ATTRIBUTES = ("strength", "wisdom", "charisma")
COVERS = ("unexposed", "barrier")
"""The two things in the fiction that keep Fray off a Minion."""


@dataclass(frozen=True)
class Spell:
    """An attack made with the hero's casting Attribute, whose score is `casting`."""

    casting: int
    step: int = 2
    reach: str = "far"

    def __post_init__(self) -> None:
        errors.settle(
            self,
            casting=errors.whole_number("The casting Attribute", self.casting, 1, MAX_ATTRIBUTE),
            step=errors.whole_number("The spell's Damage Step", self.step, 1, MAX_STEP),
            reach=errors.word("The spell's reach", self.reach, REACHES),
        )


@dataclass(frozen=True)
class Hero:
    """The player's character. A `fray_die` of 0 means no Fray."""

    strength: int
    dexterity: int
    wisdom: int = 11
    charisma: int = 11
    hp: int = 12
    soak: int = 0
    weapon_step: int = 2
    fray_die: int = 6
    _: KW_ONLY
    reach: str = "close"
    spell: Spell | None = None
    trait: ActionTrait | None = None
    defends_with: str = "dexterity"
    breaks_morale_with: str = "charisma"
    name: str = "Hero"

    def __post_init__(self) -> None:
        errors.settle(
            self,
            **{
                each: errors.whole_number(each.title(), getattr(self, each), 1, MAX_ATTRIBUTE)
                for each in ATTRIBUTES
            },
            hp=errors.whole_number("Hero HP", self.hp, 1, MAX_HP),
            soak=errors.whole_number("Hero Soak", self.soak, 0, MAX_SOAK),
            weapon_step=errors.whole_number("The weapon's Step", self.weapon_step, 1, MAX_STEP),
            fray_die=errors.one_of("The Fray Die", self.fray_die, (0, *FRAY_DICE)),
            reach=errors.word("The weapon's reach", self.reach, REACHES),
            defends_with=errors.word("defends_with", self.defends_with, ATTRIBUTES),
            breaks_morale_with=errors.word(
                "breaks_morale_with", self.breaks_morale_with, MORALE_ATTRIBUTES
            ),
            name=errors.name("Hero name", self.name),
        )
        if self.spell is not None:
            errors.instance("The spell", self.spell, Spell)
        if self.trait is not None:
            errors.instance("The hero's Trait", self.trait, ActionTrait)

    def score(self, attribute: str) -> int:
        score: int = getattr(self, attribute)
        return score


@dataclass(frozen=True)
class Enemy:
    """A foe. Any damage defeats a Minion, so it needs no `hp`."""

    rank: str
    hp: int = 0
    damage: str | int = "1"
    soak: int = 0
    resolve: int | str = "trained"
    """A score, or a name to look up in the Resolve table."""
    _: KW_ONLY
    traits: Sequence[Trait] = ()
    reach: str = "close"
    start: str | None = None
    """Its own starting band, if it stands apart from the rest."""
    leader: bool = False
    cover: str | None = None
    name: str = ""

    def __post_init__(self) -> None:
        rank = errors.word("An enemy's rank", self.rank, RANKS)
        name = rank.title() if self.name == "" else errors.name("An enemy's name", self.name)
        minion = rank == "minion"
        hp = errors.whole_number(f"{name}'s HP", self.hp, 0 if minion else 1, MAX_HP)
        traits = tuple(dict.fromkeys(errors.instances(f"{name}'s Traits", self.traits, Trait)))
        if len(traits) > MAX_TRAITS:
            raise errors.RulesError(f"{name} has {len(traits)} Traits; the most is {MAX_TRAITS}.")
        errors.settle(
            self,
            rank=rank,
            name=name,
            hp=1 if minion else hp,
            damage=str(formula(f"{name}'s damage", self.damage)),
            soak=errors.whole_number(f"{name}'s Soak", self.soak, 0, MAX_SOAK),
            resolve=_resolve(f"{name}'s Resolve", self.resolve),
            traits=traits,
            reach=errors.word(f"{name}'s reach", self.reach, REACHES),
            start=errors.word_or_none(f"{name}'s starting band", self.start, BANDS),
            leader=errors.one_of(f"{name}: leader", self.leader, (True, False)),
            cover=errors.word_or_none(f"{name}'s cover", self.cover, COVERS),
        )

    @property
    def is_minion(self) -> bool:
        return self.rank == "minion"

    @cached_property
    def blow(self) -> Formula:
        return formula("Damage", self.damage)

    @cached_property
    def occasions(self) -> frozenset[str]:
        """When its Traits apply."""
        return frozenset(trait.when for trait in self.traits)


def _resolve(field: str, value: object) -> int | str:
    if isinstance(value, str):
        return errors.word(field, value, RESOLVES)
    return resolve_score(field, value)
