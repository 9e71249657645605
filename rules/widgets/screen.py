"""A panel that fills one phone screen."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import traitlets
from ipywidgets import Box, Widget

from rules.studies.glossary import Definition
from rules.widgets import controls
from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html, tag

MAIN = "main"
"""The view that has the next move."""


class Screen(CustomWidget):
    """The tabs, which the browser switches by itself. It also has the keys, opens a term's rule,
    and keeps the device awake.
    """

    _esm = source("screen.js")

    tabs = traitlets.List(traitlets.List(traitlets.Unicode())).tag(sync=True)
    """Each view's id and title."""
    view = traitlets.Unicode(MAIN).tag(sync=True)
    terms = traitlets.Dict().tag(sync=True)
    """For each, its statements and their origins."""
    in_a_fight = traitlets.Bool().tag(sync=True)
    has_work = traitlets.Bool().tag(sync=True)
    """Whether the reader has something to lose."""

    def __init__(
        self,
        tabs: Mapping[str, str],
        terms: Iterable[Definition],
        on_fighter: Callable[[str], object] = lambda _key: None,
    ) -> None:
        """`on_fighter` hears of a tap on anything that has a `data-fighter`."""

        def receive(_widget: object, content: dict[str, Any], _buffers: object) -> None:
            on_fighter(content["fighter"])

        super().__init__(
            tabs=[list(tab) for tab in tabs.items()],
            terms={
                each.term: [[words, str(origin or "")] for words, origin in each.statements]
                for each in terms
            },
        )
        self.on_msg(receive)

    def picture(self) -> Html:
        tabs = (
            tag("span", title, class_="rb-button", aria_current="true" if view == MAIN else None)
            for view, title in self.tabs
        )
        return tag("div", tag("div", tabs), class_="rb-tabs", data_view=MAIN)


def view(name: str, *children: Widget) -> Box:
    """What one tab shows. It must come after the `Screen`, in a panel of the class rb-screen."""
    box = controls.box("rb-view", *children)
    box.add_class(f"rb-view-{name}")
    return box
