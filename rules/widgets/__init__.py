"""Panels, charts and tables. Each system's are in a package named after it."""

from rules.core.words import percent
from rules.widgets.game_views import transcript
from rules.widgets.house import play_panel
from rules.widgets.notes import origins_key, ruling_notes

__all__ = ["origins_key", "percent", "play_panel", "ruling_notes", "transcript"]
