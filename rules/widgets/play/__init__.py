"""The play panel, which serves every system."""

from rules.widgets.play.panel import Play

__all__ = ["Play"]
