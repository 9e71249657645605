"""All the mappings, by system."""

from typing import Any

from rules.dever.luck_adapter import DeverLuck
from rules.duel.luck_adapter import DuelLuck
from rules.everhammer.luck_adapter import EverhammerLuck
from rules.luck_effects.adapter import LuckAdapter
from rules.one_hero.luck_adapter import OneHeroLuck

MAPPINGS: dict[str, LuckAdapter[Any]] = {
    "dever": DeverLuck(),
    "one_hero": OneHeroLuck(),
    "everhammer": EverhammerLuck(),
    "duel": DuelLuck(),
}
