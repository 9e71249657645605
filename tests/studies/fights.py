"""One fight for each adapter, and its odds by way of the public functions."""

from rules import dever, duel, everhammer, one_hero
from rules.dever.bench import DeverAdapter
from rules.dever.fight import Setup as DeverSetup
from rules.duel.bench import DuelAdapter
from rules.duel.fight import Setup as DuelSetup
from rules.everhammer.bench import MatchupAdapter, PoolAdapter
from rules.everhammer.matchup import Matchup, PoolSetup
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.fight import Setup as OneHeroSetup

ADAPTERS = {
    "dever": DeverAdapter(),
    "one_hero": OneHeroAdapter(),
    "everhammer": MatchupAdapter(),
    "roll": PoolAdapter(),
    "duel": DuelAdapter(),
}
FIGHTS = {
    "dever": DeverSetup.of(dever.Hero(9, 12), dever.Enemy(10, 12), None),
    "one_hero": OneHeroSetup.of(one_hero.Hero(14, 13, hp=6, soak=1), one_hero.OGRE),
    "everhammer": Matchup(
        everhammer.READY["Wick"],
        everhammer.READY["Toll Captain"],
        everhammer.Rulings(),
        "fire",
        "fire",
        rounds=6,
        fatigue=0,
    ),
    "roll": PoolSetup(everhammer.Situation(4, specialty=True), 0, everhammer.Rulings()),
    "duel": DuelSetup(3, 3, attacker_tactic="best", defender_tactic="best"),
}


def success(fight):
    match fight:
        case DeverSetup():
            return dever.odds(fight.hero, fight.enemies, fight.rulings).chance("win")
        case OneHeroSetup():
            return one_hero.odds(
                fight.hero, fight.enemies, fight.rulings, tables=fight.tables, start=fight.band
            ).chance("win", "rout")
        case Matchup():
            return everhammer.fight_odds(
                fight.hero, fight.foe, fight.rulings, rounds=fight.rounds, foe_uses=fight.foe_uses
            ).chance("win")
        case PoolSetup():
            return everhammer.odds(fight.pool, fight.rulings).chance("success")
    return duel.odds(*fight.start.wounds, fight.advantage, fight.rulings).chance("attacker")
