"""Each system's quick reference, and all the rulings that it can be printed under."""

from itertools import product

import rules
from rules.dever.paper import reference as dever
from rules.duel.paper import reference as duel
from rules.everhammer.paper import reference as everhammer
from rules.luck.paper import reference as luck
from rules.one_hero.paper import reference as one_hero

SHEETS = {
    "dever": (rules.dever.Rulings, dever.sheet),
    "luck": (rules.luck.Rulings, luck.sheet),
    "one_hero": (rules.one_hero.Rulings, one_hero.sheet),
    "everhammer": (rules.everhammer.Rulings, everhammer.sheet),
    "duel": (rules.duel.Rulings, duel.sheet),
}


def every_set_of_rulings(rulings):
    answers = ([(each.id, option.value) for option in each.options] for each in rulings.switches())
    return [rulings(**dict(chosen)) for chosen in product(*answers)]
