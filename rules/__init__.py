"""The rules behind the book: play a fight, or get its exact odds."""

from rules import dever, duel, everhammer, house, luck, one_hero
from rules.core.errors import RulesError

__all__ = ["RulesError", "dever", "duel", "everhammer", "house", "luck", "one_hero"]
