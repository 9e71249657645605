"""Links from a cell's output to a section of the book, for both JupyterLab and the site."""

from pathlib import Path

from rules.widgets.custom import ON_THE_SITE
from rules.widgets.markup import Content, Html, tag
from rules.widgets.notebooks import find_section


def to_section(page: str, section: str, *content: Content, **attributes: str) -> Html:
    """`section` is its anchor on the site. It may be on a sibling of `page`, such as `-play`."""
    return tag("a", *content, href=_address(page, section), **attributes)


def _address(page: str, section: str) -> str:
    if ON_THE_SITE:
        # A live panel has no notebooks to look in, but the page forwards to its siblings.
        return f"{page}.html#{section}"
    # A kernel runs in its notebook's folder. The build turns these links into the site's.
    found = find_section(Path.cwd(), page, section)
    return found.address if found else f"{page}.ipynb#{section}"
