"""The answer from a panel's still picture, kept on show while the live panel works it out again."""

from collections.abc import Callable

import traitlets

from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html


class StillAnswer(CustomWidget):
    """Only for the site, since JupyterLab has no still pictures."""

    _esm = source("still-answer.js")

    prefix = traitlets.Unicode().tag(sync=True)
    """How the panel's links begin, which tells its picture from the others on the page."""

    def __init__(self, prefix: str, on_headline: Callable[[str], object]) -> None:
        super().__init__(prefix=prefix)
        self.on_msg(lambda _widget, content, _buffers: on_headline(str(content["headline"])))

    def picture(self) -> Html:
        return Html()
