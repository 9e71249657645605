"""Traits as data: when one applies, and a few effects. Its printed rule is worded from those."""

from dataclasses import KW_ONLY, dataclass

from rules.core import errors
from rules.core.words import count, listed, signed
from rules.one_hero.tables import DIFFICULTIES, Tables

ATTRIBUTES = ("strength", "dexterity", "wisdom", "charisma")

OCCASIONS = {
    "always": "On every attack",
    "first_attack": "On its first attack of the fight",
    "in_a_pack": "If two or more are Close, then on their first attack each round",
    "after_a_hit": "If any enemy hits you, then on this one's next attack",
}
FAVOURS_IT = "favours_it"
"""Favourable for the enemy. Enemies do not roll, so the hero takes the opposite adjustment."""

EFFECTS = ("attribute", "difficulty", "extra_damage", "pushes")
"""The fields of a Trait that do something. It needs at least one."""

MAX_EXTRA = 20


@dataclass(frozen=True)
class Trait:
    """What is special about an enemy's attacks. It needs at least one of the four effects.

    Args:
        name: What it is called. Enemies that share a Trait are a pack.
        when: "always", "first_attack", "in_a_pack" or "after_a_hit".
        attribute: The Attribute that the hero must defend with.
        difficulty: Of that Defence test: "favourable", "difficult", "severe" or "favours_it".
        extra_damage: What a hit adds to its damage.
        pushes: Whether a hit pushes the hero back. With extra damage too, the hero picks which.
    """

    name: str
    _: KW_ONLY
    when: str = "always"
    attribute: str | None = None
    difficulty: str | None = None
    extra_damage: int = 0
    pushes: bool = False

    def __post_init__(self) -> None:
        name = errors.name("A Trait's name", self.name)
        errors.settle(
            self,
            name=name,
            when=errors.word(f"{name}: when", self.when, list(OCCASIONS)),
            attribute=errors.word_or_none(f"{name}: attribute", self.attribute, ATTRIBUTES),
            difficulty=errors.word_or_none(
                f"{name}: difficulty", self.difficulty, (*DIFFICULTIES, FAVOURS_IT)
            ),
            extra_damage=errors.whole_number(
                f"{name}: extra damage", self.extra_damage, 0, MAX_EXTRA
            ),
            pushes=errors.one_of(f"{name}: pushes", self.pushes, (True, False)),
        )
        if not any(getattr(self, effect) for effect in EFFECTS):
            raise errors.RulesError(f"The Trait {name} needs at least one effect.")

    @property
    def rule(self) -> str:
        """What it does, in a sentence, by the book's tables."""
        return self.rule_with(Tables())

    def rule_with(self, tables: Tables) -> str:
        """What it does, in a sentence.

        Args:
            tables: Where to look up any number that the sentence gives.
        """
        return f"{OCCASIONS[self.when]}, {listed(self._effects(tables))}."

    @property
    def offers_a_choice(self) -> bool:
        """Whether the hero picks between a push and extra damage."""
        return self.pushes and self.extra_damage > 0

    def adjustment(self, tables: Tables) -> int:
        """What it adds to the hero's Defence.

        Args:
            tables: Where to look up its difficulty.
        """
        if self.difficulty == FAVOURS_IT:
            return -tables.adjustment("favourable")
        return tables.adjustment(self.difficulty) if self.difficulty else 0

    def _effects(self, tables: Tables) -> list[str]:
        effects = [f"you defend with {self.attribute.title()}"] if self.attribute else []
        if self.difficulty == FAVOURS_IT:
            effects.append(f"your Defence test is at {signed(self.adjustment(tables))}")
        elif self.difficulty:
            effects.append(f"your Defence test is {self.difficulty.title()}")
        push, harm = "pushes you back one band", f"deals {self.extra_damage} extra damage"
        if self.offers_a_choice:
            effects.append(f"a hit {push} or, if you stand firm, {harm}")
        elif self.pushes or self.extra_damage:
            effects.append(f"a hit {push if self.pushes else harm}")
        return effects


@dataclass(frozen=True)
class ActionTrait:
    """Something that the hero can spend an action on, once a fight.

    Args:
        name: What it is called.
        extra_steps: The action is a weapon attack, this many Damage Steps higher.
        advantage: Whether the action is a weapon attack with Advantage.
        braces: Whether it gives Advantage on Defence until the hero's next turn.
    """

    name: str
    _: KW_ONLY
    extra_steps: int = 0
    advantage: bool = False
    braces: bool = False

    def __post_init__(self) -> None:
        name = errors.name("A Trait's name", self.name)
        errors.settle(
            self,
            name=name,
            extra_steps=errors.whole_number(f"{name}: extra steps", self.extra_steps, 0, MAX_EXTRA),
            advantage=errors.one_of(f"{name}: advantage", self.advantage, (True, False)),
            braces=errors.one_of(f"{name}: braces", self.braces, (True, False)),
        )
        if not (self.attacks or self.braces):
            raise errors.RulesError(f"The Trait {name} needs at least one effect.")

    @property
    def attacks(self) -> bool:
        """Whether the action is an attack."""
        return self.extra_steps > 0 or self.advantage

    @property
    def rule(self) -> str:
        """What it does, in a sentence."""
        edges = ["Advantage"] if self.advantage else []
        if self.extra_steps:
            edges.append(count(self.extra_steps, "extra Damage Step"))
        effects = [f"attack with {listed(edges)}"] if edges else []
        if self.braces:
            effects.append("have Advantage on Defence until your next turn")
        return f"Once a fight, spend an action to {listed(effects)}."
