"""Sheets to print. Each system makes its own."""

from typing import Any

from rules import catalogue
from rules.core.errors import one_of
from rules.widgets.printing.preview import Preview

__all__ = ["cards", "character_sheet", "quick_reference"]


def quick_reference(system: str) -> Preview[Any]:
    """A panel that prints a system on one page, with the reader's rulings.

    Args:
        system: Its package's name, such as "one_hero".
    """
    chapters = {each.id: each for each in catalogue.offering("paper")}
    paper = chapters[one_of("The system", system, list(chapters))].load("paper")
    panel: Preview[Any] = paper.quick_reference()
    return panel


def character_sheet() -> Preview[Any]:
    """A panel that prints a character sheet: blank, or for anybody on the roster."""
    return _other_sheet("character_sheet")


def cards() -> Preview[Any]:
    """A panel that prints a deck of cards, to cut out."""
    return _other_sheet("cards")


def _other_sheet(name: str) -> Preview[Any]:
    paper = next(each for each in catalogue.parts("paper") if hasattr(each, name))
    panel: Preview[Any] = getattr(paper, name)()
    return panel
