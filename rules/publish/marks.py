"""The line that tells a reader how to read a page's origin marks."""

import re
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from rules.publish.renderer import PANEL_CLASS
from rules.widgets.markup import Html, tag

KEY_SECTION = "whose-rule-is-it"
"""The section of the front page that explains the marks."""

_SCRIPT = Path(__file__).with_name("web") / "all-marks.js"
_PLACES = re.compile(r'</h1>(\s*<div class="pages".*?</div>)?|(?=<section [^>]*>\s*<h2)', re.DOTALL)
_SWITCH = Html('<label><input type="checkbox" autocomplete="off">Show all marks</label>')


def explained(body: str, key: str) -> str:
    """A system's page, with the line ahead of its first mark. `key` is `KEY_SECTION`'s address.

    marks.css hides the post's own marks only where it finds the switch. A page that has none of
    those, such as a page of our own cards, must not say that what is unmarked is the post's.
    """
    marks = BeautifulSoup(body, "html.parser").select(f"sup.origin:not(.{PANEL_CLASS} *)")
    if not marks:
        return body
    if any("source" in mark["class"] for mark in marks):
        words = "Unmarked rules are the original post's. A mark covers the sentences before it. See "
        switch = [_SWITCH, tag("script", Html(_SCRIPT.read_text(encoding="utf-8")))]
    else:
        words, switch = "A small mark says whose rule it is. See ", []
    sentence = tag("p", words, tag("a", "what the marks mean", href=key), ".")
    place = _place(body, marks[0])
    return body[:place] + str(tag("div", sentence, switch, class_="rb-marks")) + body[place:]


def _place(body: str, mark: Tag) -> int:
    """Just before the main section that the mark is in, or else under the title and tabs."""
    places = list(_PLACES.finditer(body))
    return places[len(mark.find_all_previous(("h1", "h2"))) - 1].end() if places else 0
