"""One press at a time."""

from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html


class PressGuard(CustomWidget):
    """Unseen. After a press, its panel takes no other until the reader can have seen the result.

    So the second half of a double tap does nothing, whichever button is under the finger by then.
    """

    _esm = source("press-guard.js")

    def __init__(self) -> None:
        super().__init__()
        self.on_msg(lambda *_message: self.send("echo"))

    def hold(self) -> None:
        """Do the same after a press in another panel has scrolled the page to this one."""
        self.send("hold")

    def picture(self) -> Html:
        return Html()
