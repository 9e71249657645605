"""The designer's bench: tools that work on the fight in a chapter's explorer, and on all four."""

from rules.widgets.bench.comparison import compared_fights, comparison, even_fights
from rules.widgets.bench.gamble import luck_panel, luck_rules
from rules.widgets.bench.leverage import rulings_panel
from rules.widgets.bench.sizer import sizer

__all__ = [
    "compared_fights",
    "comparison",
    "even_fights",
    "luck_panel",
    "luck_rules",
    "rulings_panel",
    "sizer",
]
