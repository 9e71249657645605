"""The panels and tables of the chapter on the Luck in the Head."""

from rules.luck.panels.explorer import explorer
from rules.luck.panels.listing import table_panel
from rules.luck.panels.outputs import grades_chart
from rules.luck.panels.roller import roller
from rules.luck.panels.run import run_panel

__all__ = ["explorer", "grades_chart", "roller", "run_panel", "table_panel"]
