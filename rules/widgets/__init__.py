"""Panels, charts and tables. Each system's are in its own `panels`."""

from typing import TYPE_CHECKING

from rules.core.lazy import on_first_use
from rules.core.words import percent
from rules.widgets.game_views import transcript
from rules.widgets.notes import origins_key, ruling_notes

__all__ = ["origins_key", "percent", "play_panel", "ruling_notes", "transcript"]

if TYPE_CHECKING:
    from rules.widgets.house import play_panel
else:
    __getattr__, __dir__ = on_first_use(__name__, {"play_panel": "house"})
