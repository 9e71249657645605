"""Sheets to print: the quick references, and Everhammer's character sheet and cards."""

from rules.pages.paper import cards, character_sheet, quick_reference

__all__ = ["cards", "character_sheet", "quick_reference"]
