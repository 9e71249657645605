"""All the mappings, by system."""

from typing import Any

from rules.dever.luck_adapter import DeverMapping
from rules.duel.luck_adapter import DuelMapping
from rules.everhammer.luck_adapter import EverhammerMapping
from rules.luck_effects.adapter import Mapping
from rules.one_hero.luck_adapter import OneHeroMapping

MAPPINGS: dict[str, Mapping[Any]] = {
    "dever": DeverMapping(),
    "one_hero": OneHeroMapping(),
    "everhammer": EverhammerMapping(),
    "duel": DuelMapping(),
}
