"""The panels and tables of the chapter on the Luck in the Head."""

from rules.widgets.luck.exhibits import grades_chart
from rules.widgets.luck.explorer import explorer
from rules.widgets.luck.listing import table_panel
from rules.widgets.luck.roller import roller
from rules.widgets.luck.run import run_panel

__all__ = ["explorer", "grades_chart", "roller", "run_panel", "table_panel"]
