"""A search box for picking one name from a long list."""

from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html, tag


class SearchPicker(CustomWidget):
    """The browser does the searching, so typing never waits. With no names, it is not shown."""

    _esm = source("search-picker.js")

    label = traitlets.Unicode().tag(sync=True)
    hint = traitlets.Unicode("Search by name").tag(sync=True)
    names = traitlets.List(traitlets.Unicode()).tag(sync=True)
    details = traitlets.List(traitlets.Unicode()).tag(sync=True)
    """A few words to go with each name, if wanted."""

    def __init__(self, label: str, on_pick: Callable[[str], object]) -> None:
        def receive(_widget: object, content: dict[str, Any], _buffers: object) -> None:
            if content.get("name") in self.names:  # Or it has left the list since it was shown.
                on_pick(content["name"])

        super().__init__(label=label)
        self.on_msg(receive)

    def offer(self, details: Mapping[str, str]) -> None:
        """Set the names and their details together."""
        with self.hold_sync():
            self.names, self.details = list(details), list(details.values())

    def picture(self) -> Html:
        if not self.names:
            return Html()
        box = tag("span", tag("span", self.hint, class_="rb-hint"))
        return tag("div", tag("span", self.label), box, class_="rb-field")
