"""The panels, tables and cards of the Everhammer chapter."""

from rules.widgets.everhammer.builder import character_builder
from rules.widgets.everhammer.cards import deck
from rules.widgets.everhammer.matchup import element_panel, fight_panel
from rules.widgets.everhammer.pool_builder import pool_builder
from rules.widgets.everhammer.roster import Roster
from rules.widgets.everhammer.sheet import ready_sheets
from rules.widgets.everhammer.tables import dice_table, equals_table, range_table
from rules.widgets.everhammer.tracker import tracker

__all__ = [
    "Roster",
    "character_builder",
    "deck",
    "dice_table",
    "element_panel",
    "equals_table",
    "fight_panel",
    "pool_builder",
    "range_table",
    "ready_sheets",
    "tracker",
]
