"""How many rulings have each origin."""

from collections import Counter

from rules import catalogue
from rules.core.rulings import Origin
from rules.pages.reference.totals import all_systems
from rules.widgets.markup import tag
from rules.widgets.notes import Passage
from rules.widgets.table import Table


def origins_table() -> Passage:
    """A row for each system, and one for them all."""
    counts = {system.name: system.origins for system in catalogue.chapters()}
    total = counts[all_systems(len(counts))] = sum(counts.values(), Counter())
    switches = sum(len(system.rulings.switches()) for system in catalogue.chapters())
    table = Table(
        f"Where the {total.total()} rulings come from. For the {switches} that have more than "
        "one answer, we count the default.",
        ["System", *(origin.title() for origin in Origin)],
        [[name, *(str(each[origin]) for origin in Origin)] for name, each in counts.items()],
    )
    return Passage(tag("div", table.html(), class_="rb-origins"), repr(table))
