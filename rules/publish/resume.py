"""Where the front page looks for games in progress. `web/resume.js` does the looking."""

from collections.abc import Iterable, Iterator
from posixpath import basename

from rules import catalogue


def places(pages: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Each system's name, the slot that holds its game, and which of these pages plays it."""
    named = {basename(page): page for page in pages}
    for system in catalogue.offering("saves"):
        if page := named.get(f"{system.page}-play") or named.get(system.page):
            is_addon = system.id == catalogue.ADDON
            slot = system.load("saves").ROLLER.name if is_addon else f"{system.id}.play"
            yield system.name, slot, page
