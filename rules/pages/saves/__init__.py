"""The panel that puts everything into one file, and opens such a file."""

from rules.pages.saves.panel import saves_panel

__all__ = ["saves_panel"]
