"""The panels and tables of the advantage duel's chapter."""

from rules.duel.panels.explorer import explorer
from rules.duel.panels.move_chart import move_chart
from rules.duel.panels.play import play_panel, replay
from rules.duel.panels.tables import advantage_table, hit_table, tactics_table, vs6_table
from rules.duel.panels.vs6 import vs6_panel

__all__ = [
    "advantage_table",
    "explorer",
    "hit_table",
    "move_chart",
    "play_panel",
    "replay",
    "tactics_table",
    "vs6_panel",
    "vs6_table",
]
