"""The browser's whole store, for the panel that exports and imports it."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html


class WholeStore(CustomWidget):
    """Unseen. `texts` is by the name of the slot, or None if the browser blocks storage."""

    _esm = source("whole-store.js", __file__)

    def __init__(self, on_change: Callable[[], object]) -> None:
        super().__init__()
        self.texts: dict[str, str] | None = {}
        self._on_change = on_change
        self._on_written: Callable[[bool], object] = lambda _whole: None
        self.on_msg(self._on_message)

    def write(self, texts: Mapping[str, str | None], then: Callable[[bool], object]) -> None:
        """Store all of these or none, and say which. None empties a slot."""
        self._on_written = then
        self.send({"kind": "write", "texts": texts})

    def picture(self) -> Html:
        return Html()

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self.texts = message["texts"]
        self._on_change()
        if "written" in message:
            self._on_written(message["written"])
        self.send({"kind": "done"})
