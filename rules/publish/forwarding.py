"""Old addresses still arrive, when what they name has moved to another page.

A page such as `dever` forwards to `dever-play` and the like any section, and any share link, that
they have and it lacks. For a section that was renamed or went elsewhere, a notebook's metadata has
`moved_sections`, such as `{"the-rulings": "rulings#the-dever-deviation"}`.
"""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from bs4 import BeautifulSoup

from rules.widgets.markup import Html, tag

_SCRIPT = Path(__file__).with_name("web") / "forward.js"
_TARGETS = "article :is(section, p, .rb-card)[id]"


def write(site: Path, pages: Mapping[str, Mapping[str, str]]) -> None:
    """`pages` has the `moved_sections` of each page, by its path in the site."""
    texts = {page: (site / page).read_text(encoding="utf-8") for page in pages}
    taken = {page: fragments(text) for page, text in texts.items()}
    for page, text in texts.items():
        forwards = {old: _address(new) for old, new in pages[page].items()}
        for other in pages:
            if other.startswith(page.replace(".html", "-")):
                name = PurePosixPath(other).name
                forwards = dict.fromkeys(sorted(taken[other] - taken[page]), name) | forwards
        if forwards:
            # In the head, so that it runs before Python or anything else is fetched.
            script = Html(_SCRIPT.read_text(encoding="utf-8"))
            inline = str(tag("script", script, data_forwards=json.dumps(forwards)))
            charset = '<meta charset="utf-8" />'
            (site / page).write_bytes(text.replace(charset, charset + inline, 1).encode())


def fragments(html: str) -> set[str]:
    """What can follow `#` in the page's address. A share link is cut after its panel's name."""
    page = BeautifulSoup(html, "html.parser")
    links = (str(each["data-links"]) for each in page.select("[data-links]"))
    return {*(str(each["id"]) for each in page.select(_TARGETS)), *(each[1:] for each in links)} - {
        ""
    }


def _address(place: str) -> str:
    page, _, section = place.partition("#")
    return f"{page}.html#{section}"
