"""Pieces for writing a reader's system in a few lines."""

from types import SimpleNamespace

from rules import house


def system(phase, start=0):
    return SimpleNamespace(start=start, endings=("win", "lose"), phase=phase)


def chance(phase, start=0):
    return house.odds(system(phase, start)).chance("win")


def die(sides, name="die"):
    return house.Roll(name, name, (house.Die(sides),), house.total)


def pool(size, reading):
    return house.Roll("pool", "Pool", (house.Die(6),) * size, reading)


def verdict(won):
    return house.Ending("win" if won else "lose", 0)


def exploding(sides=6):
    score, face = 0, sides
    while face == sides:
        face = yield from die(sides)
        score += face
    return score


def shot(_state):
    """An exploding d6 against 8."""
    return verdict((yield from exploding()) >= 8)


def reroll_ties(_state):
    mine = theirs = 0
    while mine == theirs:
        mine = yield from die(8, "mine")
        theirs = yield from die(6, "theirs")
    return verdict(mine > theirs)


def count_for_ever(score):
    while True:
        score += yield from die(6)
