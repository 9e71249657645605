"""The tables of the Dever chapter."""

from rules.core.words import average, number, percent, signed
from rules.dever import Enemy, Hero, Rulings, classic_odds, odds
from rules.dever.blows import SIDES, Blow, blows
from rules.dever.combatants import correspondence
from rules.dever.fight import Setup
from rules.dever.luck import lucky_chance
from rules.widgets.table import Table

_DEADLY = "†"


def combat_table() -> Table:
    """Damage dealt and taken, for every face and every likely correspondence."""
    return Table(
        f"Damage that you deal / damage that you take ({_DEADLY} kills outright)",
        ["Lead", *(str(face) for face in range(1, SIDES + 1))],
        [
            [signed(gap), *("/".join(_damage(blow)) for blow in blows(gap, Rulings()))]
            for gap in range(6, -7, -1)
        ],
    )


def round_table(setup: Setup) -> Table:
    """One round against the first enemy."""
    faces = setup.faces[0]
    gap = signed(correspondence(setup.hero, setup.enemies[0]))
    deadly = any(blow.kills_enemy or blow.kills_hero for blow in faces)
    return Table(
        f"One round at correspondence {gap}" + (f". {_DEADLY} kills outright." if deadly else ""),
        ["Die", "Total", "You deal", "You take"],
        [[str(blow.die), number(blow.total), *_damage(blow)] for blow in faces],
    )


def luck_table() -> Table:
    """The chance of passing a test of LUCK."""
    scores = range(12, 1, -1)
    return Table(
        "Your chance of being lucky",
        ["LUCK", "Lucky"],
        [[str(luck), percent(lucky_chance(luck))] for luck in scores],
    )


def skill_table(stamina: int) -> Table:
    """What each point of SKILL is worth.

    Args:
        stamina: How much STAMINA each side has.
    """
    rows = []
    for gap in range(2, -5, -1):
        hero, enemy = Hero(9, stamina), Enemy(9 - gap, stamina)
        fight = odds(hero, enemy)
        chances = fight.chance("win"), fight.chance("both"), classic_odds(hero, enemy).chance("win")
        win, both, classic = map(percent, chances)
        rows.append([signed(gap), win, both, average(fight.mean_rounds), classic])
    return Table(
        f"How your lead in SKILL changes a fight, with {stamina} STAMINA each",
        ["Lead", "You win", "Both die", "Rounds", "You win (classic)"],
        rows,
    )


def _damage(blow: Blow) -> tuple[str, str]:
    return (
        f"{blow.dealt}{_DEADLY if blow.kills_enemy else ''}",
        f"{blow.taken}{_DEADLY if blow.kills_hero else ''}",
    )
