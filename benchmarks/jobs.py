"""The book's side of each job, through its public functions."""

from dataclasses import replace
from fractions import Fraction

from benchmarks import Answer
from rules import dever, duel, everhammer, one_hero
from rules.core.odds import Chances

HERO_SKILL = 9


def dever_fight(stamina: int, gap: int) -> Answer:
    hero, enemy = dever.Hero(HERO_SKILL, stamina), dever.Enemy(HERO_SKILL - gap, stamina)
    return _answer(dever.odds(hero, enemy), "win", "lose", "both")


def even_dever_fight(stamina: int) -> Answer:
    return dever_fight(stamina, 0)


def one_hero_fight(hp: int) -> Answer:
    enemies = [one_hero.BANDIT, one_hero.GOBLIN, one_hero.GOBLIN]
    return _answer(one_hero.odds(replace(one_hero.MIRA, hp=hp), enemies), "win", "rout", "defeated")


def everhammer_pool(*counts: int) -> Answer:
    odds = everhammer.odds(everhammer.Pool(*counts))
    return _answer(odds, "success", "two_wounds", "eagle", "skull", "comet", "chaos_star")


def mixed_pool(dice: int) -> Answer:
    return everhammer_pool(*(dice * tenths // 10 for tenths in (4, 1, 2, 2, 1)))


def plain_duel(wounds: int) -> Answer:
    odds = duel.odds(wounds, wounds, attacker_tactic="reroll_miss", defender_tactic="reroll_miss")
    return _answer(odds, "attacker", "defender", "both")


def best_duel(wounds: int) -> Answer:
    return _answer(duel.odds(wounds, wounds), "attacker", "defender", "both")


def _answer(odds: Chances, *names: str) -> Answer:
    return {name: Fraction(odds.chance(name)) for name in names}
