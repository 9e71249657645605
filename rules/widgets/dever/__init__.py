"""The panels and tables of the Dever Deviation chapter."""

from rules.widgets.dever.classic import classic_panel
from rules.widgets.dever.explorer import explorer
from rules.widgets.dever.fleeing import flee_panel
from rules.widgets.dever.gauntlet import gauntlet_panel
from rules.widgets.dever.play import play_panel, replay
from rules.widgets.dever.tables import combat_table, luck_table, skill_table

__all__ = [
    "classic_panel",
    "combat_table",
    "explorer",
    "flee_panel",
    "gauntlet_panel",
    "luck_table",
    "play_panel",
    "replay",
    "skill_table",
]
