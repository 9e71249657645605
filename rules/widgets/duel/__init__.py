"""The panels and tables of the advantage duel's chapter."""

from rules.widgets.duel.explorer import explorer
from rules.widgets.duel.move_chart import move_chart
from rules.widgets.duel.play import play_panel, replay
from rules.widgets.duel.tables import advantage_table, hit_table, tactics_table, vs6_table
from rules.widgets.duel.vs6 import vs6_panel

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
