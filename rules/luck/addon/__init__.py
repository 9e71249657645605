"""The test of luck as the other systems' chapters offer it."""

from rules.luck.addon.before_a_fight import LuckBox
from rules.luck.addon.worth_panel import LuckPanel, effects_table

__all__ = ["LuckBox", "LuckPanel", "effects_table"]
