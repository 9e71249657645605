"""Who rolls the dice, and how much the book plays."""

from collections.abc import Callable
from typing import Any

from rules.play.autoplay import Autoplay
from rules.storage.play import Preferences
from rules.widgets import controls
from rules.widgets.inputs import Inputs


class PreferenceControls:
    def __init__(
        self, autoplay: Autoplay[Any], inputs: Inputs, on_change: Callable[[], object]
    ) -> None:
        self._own_dice = controls.checkbox("I roll my own dice")
        self._book_plays = None
        self.widgets = [self._own_dice]
        if autoplay.answers:
            self._book_plays = controls.dropdown(autoplay.question, autoplay.answers)
            self.widgets.append(self._book_plays)
        for control in self.widgets:
            inputs.listen(control, on_change)

    def value(self) -> Preferences:
        return Preferences(self._own_dice.value, self._book_plays.value if self._book_plays else "")

    def load(self, preferences: Preferences) -> None:
        self._own_dice.value = preferences.own_dice
        if menu := self._book_plays:
            controls.put(menu, preferences.book_plays or menu.options[0][1])
