"""What one combat roll does to each side."""

from typing import NamedTuple

from rules.dever.luck import lucky_ways
from rules.dever.rulings import Rulings

SIDES = 6
BALANCE = 5
OUTRIGHT_KILL = 8


class Blow(NamedTuple):
    """One face of the die, in one match-up."""

    die: int
    total: int
    dealt: int
    taken: int

    @property
    def kills_enemy(self) -> bool:
        return self.dealt >= OUTRIGHT_KILL

    @property
    def kills_hero(self) -> bool:
        return self.taken >= OUTRIGHT_KILL

    @property
    def harmless(self) -> bool:
        return not self.dealt and not self.taken


def blow(die: int, correspondence: int, rulings: Rulings, *, immune: bool = False) -> Blow:
    """One roll decides the damage on both sides, and nobody gains from it."""
    total = die + correspondence
    if rulings.floor_total:
        total = max(0, total)
    return Blow(die, total, dealt=0 if immune else max(0, total), taken=max(0, BALANCE - total))


def blows(correspondence: int, rulings: Rulings, *, immune: bool = False) -> tuple[Blow, ...]:
    """The blow for each face, from 1 to 6."""
    return tuple(blow(die, correspondence, rulings, immune=immune) for die in range(1, SIDES + 1))


def is_stalemate(faces: tuple[Blow, ...]) -> bool:
    """Whether no roll can hurt anybody."""
    return all(face.harmless for face in faces)


def enemy_after(stamina: int, blow: Blow) -> int:
    """The enemy's STAMINA once the blow has landed; 0 is dead."""
    return 0 if blow.kills_enemy else max(0, stamina - blow.dealt)


def strikes_back(enemy_stamina: int, rulings: Rulings) -> bool:
    """Whether an enemy left with this much STAMINA lands its half of the blow."""
    return enemy_stamina > 0 or not rulings.enemy_falls_first


def hero_after(stamina: int, blow: Blow, rulings: Rulings, *, lucky: bool = False) -> int:
    """The hero's STAMINA once the blow has landed; 0 is dead."""
    if not blow.kills_hero:
        return max(0, stamina - blow.taken)
    if not lucky:
        return 0
    return max(1 if rulings.luck_leaves_one else 0, stamina - blow.taken)


def luck_can_save(stamina: int, luck: int, blow: Blow, rulings: Rulings) -> bool:
    """Whether the blow calls for a test of LUCK: one that can be passed, and would matter."""
    return (
        blow.kills_hero
        and lucky_ways(luck) > 0
        and hero_after(stamina, blow, rulings, lucky=True) > 0
    )


def ending(stamina: int, enemy_stamina: int) -> str | None:
    """How the fight with one enemy has ended, if it has."""
    if stamina:
        return None if enemy_stamina else "win"
    return "lose" if enemy_stamina else "both"
