"""The button that prints a panel's sheet, and nothing else on the page."""

import traitlets

from rules.widgets.custom import CustomWidget, source, styles
from rules.widgets.markup import Html, tag


class PrintButton(CustomWidget):
    """It needs nothing from Python, so the browser counts the print as the reader's own act."""

    _esm = source("print-button.js")
    _css = styles("paper")

    label = traitlets.Unicode().tag(sync=True)

    def picture(self) -> Html:
        return tag("span", self.label, class_="rb-button primary")
