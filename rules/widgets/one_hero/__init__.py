"""The panels and tables of the One Hero Engine chapter."""

from rules.widgets.one_hero.explorer import explorer
from rules.widgets.one_hero.play import play_panel, replay
from rules.widgets.one_hero.tables import lost_table, stat_blocks, traits_list
from rules.widgets.one_hero.tables_panel import tables_panel

__all__ = [
    "explorer",
    "lost_table",
    "play_panel",
    "replay",
    "stat_blocks",
    "tables_panel",
    "traits_list",
]
