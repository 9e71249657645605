"""How an entry is drawn, in the roller and in the table."""

from rules.core.words import listed
from rules.luck import Entry
from rules.luck.scene import NEEDS
from rules.widgets.markup import Html, tag


def anchor(entry: Entry) -> str:
    """The id of the entry's row."""
    return f"entry-{entry.number}"


def facts(entry: Entry) -> str:
    """Its grade, its theme and what it needs."""
    needs = f"needs {listed([NEEDS[need] for need in entry.needs])}" if entry.needs else "any scene"
    return " · ".join(filter(None, (entry.grade.title(), entry.theme, needs)))


def small_print(entry: Entry) -> Html:
    return tag("p", facts(entry), class_="rb-hint rb-facts")
