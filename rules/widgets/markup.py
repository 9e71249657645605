"""HTML in which text stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is safe as it stands. Every other string is escaped."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)


Content = str | int | Iterable["Content"] | None


def join(*content: Content) -> Html:
    """Run content together, escaping the text in it."""
    return Html("".join(map(_markup, content)))


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Html:
    """An element. Write `class_` for class and `aria_label` for aria-label."""
    opening = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Html(f"<{name}{opening}>{join(*content)}</{name}>")


def _markup(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, str | int):
        return content if isinstance(content, Html) else escape(str(content), quote=False)
    return join(*content)
