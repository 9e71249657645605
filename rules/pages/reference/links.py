"""Links from a cell's output, which Sphinx leaves as they are, and so must name the built page."""

from rules.widgets.markup import Content, Html, tag


def to_section(page: str, section: str, *content: Content, **attributes: str) -> Html:
    return tag("a", *content, href=f"{page}.html#{section}", **attributes)
