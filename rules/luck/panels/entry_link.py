"""Hearing which entry of the table the page's address names."""

from collections.abc import Callable
from typing import Any

from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html


class EntryLink(CustomWidget):
    """Unseen. It asks for the row that a link leads to, which a saved search may have hidden.

    The roller's link also says which way the entry fell: `?you-are=lucky` or `?you-are=unlucky`.
    """

    _esm = source("entry-link.js", __file__)

    def __init__(self, show_entry: Callable[[int, bool | None], object]) -> None:
        def receive(_widget: object, content: dict[str, Any], _buffers: object) -> None:
            show_entry(int(content["number"]), content.get("lucky"))
            self.send("shown")

        super().__init__()
        self.on_msg(receive)

    def picture(self) -> Html:
        return Html()
