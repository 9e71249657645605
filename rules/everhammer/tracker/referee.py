"""The GM's own say, for what the story or a fortune card calls for."""

from collections.abc import Callable
from functools import partial

from rules.core.prompts import Steps, say
from rules.everhammer.tracker.harm import injure, tire
from rules.everhammer.tracker.menu import Menu, pick
from rules.everhammer.tracker.rest import end_fight
from rules.everhammer.tracker.state import Battle

Fate = Callable[[Battle, int], Steps[Battle]]


def _leave(battle: Battle, who: int) -> Steps[Battle]:
    yield say(f"{battle.fighters[who].name} flees or gives up, and is out of the fight.")
    return battle.with_fighter(who, taken_out=True)


_FATES: Menu[Fate] = {
    "fatigue:gain": ("Add a fatigue", partial(tire, change=1)),
    "fatigue:shed": ("Take a fatigue off", partial(tire, change=-1)),
    "card:wound": ("Deal a wound", partial(injure, cards=1, mental=False)),
    "card:disorder": ("Deal a disorder", partial(injure, cards=1, mental=True)),
    "end:leave": ("Somebody flees or gives up", _leave),
}


def call(battle: Battle) -> Steps[Battle]:
    """Do something to one fighter, or stop the fight."""
    menu = {option: (words, option) for option, (words, _) in _FATES.items()}
    menu |= {"end:fight": ("End the fight here", "end"), "back": ("Back", "back")}
    option = yield from pick("call", "What does the GM decide?", menu)
    if option == "end":
        return (yield from end_fight(battle))
    if option == "back":
        return battle
    standing = [who for who in range(len(battle.fighters)) if not battle.is_out(who)]
    fighters = {f"who:{who}": (battle.fighters[who].name, who) for who in standing}
    words, fate = _FATES[option]
    return (yield from fate(battle, (yield from pick("whom", f"{words}: who?", fighters))))
