"""The panels and tables of the Dever Deviation chapter."""

from rules.dever.panels.classic import classic_panel
from rules.dever.panels.explorer import explorer
from rules.dever.panels.fleeing import flee_panel
from rules.dever.panels.gauntlet import gauntlet_panel
from rules.dever.panels.play import play_panel, replay
from rules.dever.panels.tables import combat_table, luck_table, skill_table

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
