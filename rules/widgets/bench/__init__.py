"""The designer's bench: tools that work on the fight in a chapter's explorer, and on them all."""

from typing import TYPE_CHECKING

from rules.core.lazy import on_first_use
from rules.widgets.bench.leverage import rulings_panel
from rules.widgets.bench.luck import luck_panel, luck_rules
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

# These need every system, where a chapter needs only its own.
if TYPE_CHECKING:
    from rules.pages.comparison import compared_fights, comparison, even_fights
else:
    __getattr__, __dir__ = on_first_use(
        __name__,
        dict.fromkeys(("compared_fights", "comparison", "even_fights"), "rules.pages.comparison"),
    )
