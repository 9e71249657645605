"""The Dever Deviation in icepool, written from the post and the rulings. It shares no code."""

from collections import Counter

from icepool import Die, d6
from icepool import map as advance

TWO_D6 = d6 + d6
FIGHTING = "fighting"


def fight(hero, enemies, *, floor=False, enemy_first=False, leaves_one=False, flee_at=0):
    """Chances by (ending, STAMINA left, rounds), for a fight with no immune enemy in it."""
    step = _round(hero.skill, enemies, floor, enemy_first, leaves_one, flee_at)
    longest = hero.stamina + hero.luck + sum(enemy.stamina for enemy in enemies)

    def counted(state, rounds):
        if state[0] != FIGHTING:
            return state, rounds
        return Die([step(*state)]).map(lambda after: (after, rounds + 1), star=False)

    start = _start(hero, enemies).map(lambda state: (state, 0), star=False)
    timed = advance(counted, start, star=True, repeat=longest)
    chances = Counter()
    for (state, rounds), chance in zip(timed.outcomes(), timed.probabilities(), strict=True):
        chances[state[0], state[1], rounds] += chance
    return chances


def endings(hero, enemies, *, floor=False, enemy_first=False, leaves_one=False, flee_at=0):
    """Chances by ending, loops and all."""
    step = _round(hero.skill, enemies, floor, enemy_first, leaves_one, flee_at)
    return _by_ending(advance(step, _start(hero, enemies), star=True, repeat="inf"))


def classic(hero, enemy):
    lead = (TWO_D6 + hero.skill - TWO_D6 - enemy.skill).sign()

    def step(status, mine, theirs):
        if status != FIGHTING:
            return status, mine, theirs
        if mine <= 0 or theirs <= 0:
            return "win" if mine > 0 else "lose", 0, 0
        wound = 0 if enemy.immune else 2
        return lead.map(
            {
                1: (status, mine, theirs - wound),
                0: (status, mine, theirs),
                -1: (status, mine - 2, theirs),
            }
        )

    start = Die([(FIGHTING, hero.stamina, enemy.stamina)])
    return _by_ending(advance(step, start, star=True, repeat="inf"))


def _start(hero, enemies):
    return Die([(FIGHTING, hero.stamina, hero.luck, 0, enemies[0].stamina)])


def _by_ending(final):
    chances = Counter()
    for state, chance in zip(final.outcomes(), final.probabilities(), strict=True):
        chances["stalemate" if state[0] == FIGHTING else state[0]] += chance
    return chances


def _round(skill, enemies, floor, enemy_first, leaves_one, flee_at):
    def settle(mine, luck, foe, theirs):
        last = foe == len(enemies) - 1
        if mine <= 0:
            return "both" if theirs <= 0 and last else "lose", 0, 0, 0, 0
        if theirs > 0:
            return FIGHTING, mine, luck, foe, theirs
        return (
            ("win", mine, 0, 0, 0)
            if last
            else settle(mine, luck, foe + 1, enemies[foe + 1].stamina)
        )

    def strike(face, mine, luck, foe, theirs):
        result = face + skill - enemies[foe].skill
        if floor and result < 0:
            result = 0
        if result > 0 and not enemies[foe].immune:
            theirs = 0 if result >= 8 else theirs - result
        hurt = 0 if result >= 5 or (enemy_first and theirs <= 0) else 5 - result
        if hurt < 8:
            return settle(mine - hurt, luck, foe, theirs)
        saved = max(mine - hurt, 1) if leaves_one else mine - hurt
        return TWO_D6.map(
            lambda t: settle(saved if t <= luck else 0, max(luck - 1, 0), foe, theirs)
        )

    def step(status, mine, luck, foe, theirs):
        def fight_with(points):
            return d6.map(lambda face: strike(face, mine, points, foe, theirs))

        if status != FIGHTING or (enemies[foe].immune and skill - enemies[foe].skill >= 4):
            return status, mine, luck, foe, theirs
        if mine <= flee_at and luck:
            return (luck >= TWO_D6).if_else(Die([("fled", mine, 0, 0, 0)]), fight_with(luck - 1))
        return fight_with(luck)

    return step
