"""All the mappings, by system."""

from typing import Any

from rules.studies.luck.mapping import Mapping
from rules.studies.luck.mappings.dever import DeverMapping
from rules.studies.luck.mappings.duel import DuelMapping
from rules.studies.luck.mappings.everhammer import EverhammerMapping
from rules.studies.luck.mappings.one_hero import OneHeroMapping

MAPPINGS: dict[str, Mapping[Any]] = {
    "dever": DeverMapping(),
    "one_hero": OneHeroMapping(),
    "everhammer": EverhammerMapping(),
    "duel": DuelMapping(),
}
