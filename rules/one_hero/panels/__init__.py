"""The panels and tables of the One Hero Engine chapter."""

from rules.one_hero.panels.explorer import explorer
from rules.one_hero.panels.play import play_panel, replay
from rules.one_hero.panels.tables import lost_table, stat_blocks, traits_list
from rules.one_hero.panels.tables_panel import tables_panel

__all__ = [
    "explorer",
    "lost_table",
    "play_panel",
    "replay",
    "stat_blocks",
    "tables_panel",
    "traits_list",
]
