"""The GM's own say, for what the story or a fortune card calls for."""

from collections.abc import Callable
from functools import partial

from rules.core.prompts import Steps, say
from rules.everhammer.initiative import FOES, PARTY
from rules.everhammer.tracker.aftermath import end_fight
from rules.everhammer.tracker.harm import discard, injure, tire
from rules.everhammer.tracker.menu import Menu, Move, choose
from rules.everhammer.tracker.state import Battle

Fate = Callable[[Battle, int], Steps[Battle]]

IN_THE_FORM = frozenset({"fatigue:gain", "fatigue:shed", "card:wound", "card:disorder"})
"""The play screen's own form does these. Games in Python, and old records, still choose them."""


def call(battle: Battle) -> Steps[Battle]:
    """Do something to one fighter, or stop the fight."""
    present = battle.team(PARTY) + ([] if battle.day else battle.standing(FOES))
    hurt = [who for who in present if battle.fighters[who].cards]
    fighting = [] if battle.day else [who for who in present if not battle.is_out(who)]
    fates: dict[str, tuple[str, Fate, list[int]]] = {
        "fatigue:gain": ("Add a fatigue", partial(tire, change=1), present),
        "fatigue:shed": ("Take a fatigue off", partial(tire, change=-1), present),
        "card:wound": ("Deal a wound", partial(injure, cards=1, mental=False), present),
        "card:disorder": ("Deal a disorder", partial(injure, cards=1, mental=True), present),
        "card:remove": ("Take a card away", _relieve, hurt),
        "end:leave": ("Somebody flees or gives up", _leave, fighting),
    }
    menu: Menu[Move] = {
        option: (words, partial(_on_whom, battle, words, fate, fighters))
        for option, (words, fate, fighters) in fates.items()
        if fighters
    }
    if not battle.day:
        menu["end:fight"] = "End the fight here", partial(end_fight, battle)
    menu["back"] = "Back", battle
    return (yield from choose("call", "What does the GM decide?", menu))


def _on_whom(battle: Battle, words: str, fate: Fate, fighters: list[int]) -> Steps[Battle]:
    menu: Menu[Move] = {
        f"who:{who}": (battle.fighters[who].name, partial(fate, battle, who)) for who in fighters
    }
    return (yield from choose("whom", f"{words}: who?", menu))


def _relieve(battle: Battle, who: int) -> Steps[Battle]:
    return discard(battle, who, "wound", "disorder")


def _leave(battle: Battle, who: int) -> Steps[Battle]:
    yield say(f"{battle.fighters[who].name} flees or gives up, and is out of the fight.")
    return battle.with_fighter(who, taken_out=True)
