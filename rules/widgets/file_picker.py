"""A button that takes a file from the reader."""

from base64 import b64decode
from collections.abc import Callable
from typing import Any, NamedTuple

import traitlets

from rules.core.errors import RulesError
from rules.storage.document import check_size
from rules.storage.limits import MAX_FILE_BYTES
from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html, tag


class File(NamedTuple):
    name: str
    size: int
    base64: str | None
    """The site carries no binary data. A file that is too large is never read."""
    limit: int = MAX_FILE_BYTES

    def content(self) -> bytes:
        check_size(self.size, self.limit)
        if self.base64 is None:
            raise RulesError("The browser could not read it. Is it open in another program?")
        return b64decode(self.base64)


class FilePicker(CustomWidget):
    _esm = source("file-picker.js")

    label = traitlets.Unicode().tag(sync=True)
    accept = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int().tag(sync=True)

    def __init__(
        self,
        label: str,
        accept: str,
        on_file: Callable[[File], object],
        limit: int = MAX_FILE_BYTES,
    ) -> None:
        """`accept` is as in HTML, such as ".csv,.txt"."""

        def receive(_widget: object, content: dict[str, Any], _buffers: object) -> None:
            on_file(File(**content, limit=limit))

        super().__init__(label=label, accept=accept, limit=limit)
        self.on_msg(receive)

    def picture(self) -> Html:
        return tag("span", self.label, class_="rb-button")
