"""The panel by which the reader's own enemies, entries and cards come in."""

from rules.pages.own_content.panel import content_panel

__all__ = ["content_panel"]
