"""The bench's tools for a test of luck. The system that offers the test makes them."""

from typing import Any

from rules import catalogue
from rules.widgets.bench.tool import Tool
from rules.widgets.explorer import Explorer
from rules.widgets.notes import Passage


def luck_panel(explorer: Explorer[Any]) -> Tool:
    """A panel that shows what a test of luck does to the odds of a fight.

    Args:
        explorer: The main explorer of a combat chapter, whose fight it works on.
    """
    panel: Tool = catalogue.addon("addon").LuckPanel(explorer)
    return panel


def luck_rules(system: str) -> Passage:
    """A table of what each effect on the table of luck does in a system.

    Args:
        system: Its package's name, such as "one_hero".
    """
    table: Passage = catalogue.addon("addon").effects_table(system)
    return table
