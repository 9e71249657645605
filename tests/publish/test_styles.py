"""The pages' style sheets and the panels' end up in one file, so they must not share a class."""

import re

import pytest

from rules.widgets.style_sheets import style_sheets
from tests.support import ROOT

THEME = ROOT / "rules/publish/theme"

RESTYLED = {
    "frame.css": {"rulebook-panel", "rulebook-headline", "rb-outputs", "rb-offstage"},
    "page.css": {"rb-figure"},
    "reference.css": {"rb-card", "rb-figure", "rb-table"},
    "touch.css": {"rb-panel"},
}
"""The panels' classes that a page's sheet names on purpose."""


def classes_in(styles):
    selectors = re.findall(r"([^{};]+)\{", re.sub(r"(?s)/\*.*?\*/", "", styles))
    return set(re.findall(r"\.([a-zA-Z][\w-]*)", " ".join(selectors)))


@pytest.fixture(scope="module")
def panel_classes():
    """Those that the panels' sheets style, and those that their code puts on unstyled."""
    found = set()
    for sheet in (*style_sheets("panels"), *style_sheets("paper")):
        found |= classes_in(sheet.read_text())
    for code in (*ROOT.glob("rules/**/*.py"), *ROOT.glob("rules/**/*.js")):
        if not {"publish", "reference"}.intersection(
            code.parent.relative_to(ROOT).parts
        ):  # That is the pages' own markup.
            found |= set(re.findall(r"(?<![\w-])(?:rb|rulebook)-[\w-]+", code.read_text()))
    return found


# print.css is there to restyle panels, and only on paper.
@pytest.mark.parametrize("sheet", sorted({f.name for f in THEME.glob("*.css")} - {"print.css"}))
def test_a_page_sheet_names_a_panels_class_only_on_purpose(sheet, panel_classes):
    """If this fails, rename the page's class. List it above only to restyle the panels' own."""
    assert classes_in((THEME / sheet).read_text()) & panel_classes == RESTYLED.get(sheet, set())
