"""The fastest way to the odds, for a straight trade of blows with one enemy.

If LUCK is never tested and blows land together, a face does the same harm wherever the fight
stands. So all the positions in which the two sides have lost as much between them can move as
one packed row. A property test holds this to the general solver.
"""

from collections import defaultdict
from fractions import Fraction
from functools import partial

from rules.core.packing import unpacked
from rules.core.prompts import Ending
from rules.core.solver import Solution
from rules.dever import blows
from rules.dever.combatants import Fight
from rules.dever.fight import Setup
from rules.dever.lengths import by_round
from rules.dever.moves import common_denominator


def is_a_trade(setup: Setup) -> bool:
    hero, rulings, (faces, *others) = setup.hero, setup.rulings, setup.faces
    return (
        not others
        and not blows.is_stalemate(faces)
        and blows.strikes_back(0, rulings)
        and not any(blows.luck_can_save(hero.stamina, hero.luck, blow, rulings) for blow in faces)
    )


def trade(setup: Setup) -> Solution[Fight]:
    """Solve a fight that `is_a_trade`."""
    stamina, luck, enemy = setup.start[:3]
    # A harmless face only repeats the round, so the others share its weight.
    harms = [
        (
            stamina - blows.hero_after(stamina, blow, setup.rulings),
            enemy - blows.enemy_after(enemy, blow),
        )
        for blow in setup.faces[0]
        if not blow.harmless
    ]
    whole, most = common_denominator(setup), 2 * (stamina + enemy)
    width = (whole * most).bit_length()

    # In rows[STAMINA lost in all], a position's place is what the hero has lost.
    rows = defaultdict(int, {0: whole})
    kills = deaths = shares = 0
    while rows:
        row = rows.pop(lost := min(rows))
        killed = row & (1 << max(0, lost - enemy + 1) * width) - 1
        died = (row - killed) >> stamina * width
        kills += killed
        deaths += died << (most - lost) * width
        if share := (row - killed - (died << stamina * width)) // len(harms):
            shares += share
            for taken, dealt in harms:
                rows[lost + taken + dealt] += share << taken * width

    ends: defaultdict[tuple[int, int], int] = defaultdict(int)
    for taken, weight in unpacked(kills, width).items():
        ends[max(0, stamina - taken), 0] += weight
    for enemy_left, weight in unpacked(deaths >> (stamina + enemy) * width, width).items():
        ends[0, enemy_left] += weight
    rounds = Fraction(sum(unpacked(shares, width).values()) * blows.SIDES, whole)
    finals = {
        Ending(name, Fight(left, luck, enemy_left)): Fraction(weight, whole)
        for (left, enemy_left), weight in ends.items()
        if (name := blows.ending(left, enemy_left))
    }
    return Solution(finals, rounds, rounds, partial(by_round, setup))
