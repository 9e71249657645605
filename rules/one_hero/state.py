"""How a fight stands between one step and the next."""

from enum import StrEnum, auto
from typing import NamedTuple

from rules.luck_effects.schedule import NO_LUCK, LuckSchedule
from rules.one_hero.ranges import DISTANT, further
from rules.one_hero.traits import Trait


class Stage(StrEnum):
    """What happens next."""

    SURPRISE = auto()
    AMBUSH = auto()
    ROUND = auto()
    PICK_ACTION = auto()
    MOVE = auto()
    ATTACK = auto()
    BRACE = auto()
    RECOVER = auto()
    BREAK_MORALE = auto()
    INTERACT = auto()
    FEAT = auto()
    TWIST = auto()
    PICK_FRAY = auto()
    FRAY = auto()
    ENEMY = auto()
    DEFENCE = auto()
    PICK_PUSH = auto()
    BLOW = auto()
    MORALE = auto()


ENEMY_TURN = (Stage.ENEMY, Stage.DEFENCE, Stage.PICK_PUSH, Stage.BLOW)


class Foe(NamedTuple):
    """How one enemy stands. All the defeated are alike."""

    hp: int = 0
    band: int = 0
    covered: bool = False
    yet_to_attack: bool = False
    """It has a Trait for its first attack, and has yet to make it."""
    saw_a_hit: bool = False
    """It has a Trait for after a hit, and the hero has been hit."""


class Turn(NamedTuple):
    """Where the round has got to. What no longer matters is cleared, so that like equals like."""

    stage: Stage
    actions: int = 0
    """How many the hero has left, after any that is under way."""
    frayed: bool = False
    braced: bool = False
    how: str = ""
    """What an attack is made with, which way a Move goes, or how a blow is taken."""
    foe: int = 0
    """Who is being attacked, or whose turn it is."""
    packs_that_attacked: frozenset[str] = frozenset()
    """The packs that have attacked this round, by their Trait's name."""
    traits: tuple[Trait, ...] = ()
    """The attacker's Traits that change the blow that is landing."""

    @property
    def spotlight(self) -> int | None:
        """The enemy that is attacking or being attacked, if one is."""
        return self.foe if self.stage in (Stage.ATTACK, Stage.FRAY, *ENEMY_TURN) else None


class Field(NamedTuple):
    """All of a fight but the hero's HP. No rule reads those, which the odds depend on."""

    turn: Turn
    foes: tuple[Foe, ...]
    spent: frozenset[str] = frozenset()
    """The once-a-fight actions and Morale triggers that have been used."""
    foiled: bool = False
    """The enemy's objective has become impossible."""
    luck_schedule: LuckSchedule = NO_LUCK

    def at(self, turn: Turn) -> "Field":
        return Field(turn, self.foes, self.spent, self.foiled, self.luck_schedule)

    def with_foes(self, foes: tuple[Foe, ...]) -> "Field":
        return Field(self.turn, foes, self.spent, self.foiled, self.luck_schedule)

    def with_foe(self, place: int, foe: Foe) -> "Field":
        return self.with_foes((*self.foes[:place], foe, *self.foes[place + 1 :]))

    def spending(self, *things: str) -> "Field":
        return Field(
            self.turn, self.foes, self.spent.union(things), self.foiled, self.luck_schedule
        )

    def stepped_back(self) -> "Field":
        """After a Move away, or a push."""
        return self.with_foes(
            tuple(foe._replace(band=further(foe.band)) if foe.hp else foe for foe in self.foes)
        )

    def closed_on(self, band: int) -> "Field":
        """After a Move toward one band."""
        return self.with_foes(
            tuple(foe._replace(band=band - 1) if foe.band == band else foe for foe in self.foes)
        )

    @property
    def ending(self) -> str | None:
        """The ending that the enemies' places alone bring about."""
        ending = "win"
        for foe in self.foes:
            if foe.hp:
                if foe.band < DISTANT:
                    return None
                ending = "escaped"
        return ending


class StageResult(NamedTuple):
    """What one stage leads to."""

    field: Field
    hp_change: int = 0
    ending: str | None = None


class Fight(NamedTuple):
    """How things stand."""

    hp: int
    field: Field

    @property
    def enemy_hp(self) -> tuple[int, ...]:
        """What each enemy has left. A standing Minion has 1."""
        return tuple(foe.hp for foe in self.field.foes)
