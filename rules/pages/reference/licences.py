"""The fonts and software that the site bundles, with their licences."""

from rules.core.errors import one_of
from rules.core.words import listed
from rules.pages.bundled import BROUGHT_ALONG, GROUPS, BundledWork
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage

_SMALL = "small parts"


def software(group: str) -> Passage:
    """A table of the software that the site is made of, with its licences.

    Args:
        group: "fonts", "pages", "panels" or "small parts".
    """
    if one_of("The group", group, [*GROUPS, _SMALL]) == _SMALL:
        parts = {licence: f": {listed(names.split())}" for licence, names in BROUGHT_ALONG.items()}
        items = [tag("li", _licence(licence), names) for licence, names in parts.items()]
        return Passage(tag("ul", items), "\n".join(map("".join, parts.items())))
    works = GROUPS[group]
    text = "\n".join(f"{work.name}: {listed(work.licences)}" for work in works)
    return Passage(tag("ul", map(_work, works), class_="rb-works"), text)


def _work(work: BundledWork) -> Html:
    name = tag("a", work.name, href=work.address)
    licences = tag("span", map(_licence, work.licences))
    return tag("li", tag("span", name, " ", tag("small", work.job)), " ", licences)


def _licence(identifier: str) -> Html:
    return tag("a", identifier, href=f"https://spdx.org/licenses/{identifier}.html")
