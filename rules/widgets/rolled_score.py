"""The controls for an enemy's score that may be dice, such as its HP."""

from contextlib import suppress

from ipywidgets import HTML

from rules.core.errors import RulesError
from rules.core.formula import score_dice, score_or_dice
from rules.widgets import controls
from rules.widgets.inputs import Inputs
from rules.widgets.markup import tag


class RolledScore:
    """A slider, and the dice that it stands for. Dice move the slider, and the slider clears them.

    The dice can be typed only `at_table`, since only play rolls them.
    """

    def __init__(self, inputs: Inputs, label: str, top: int, most: int, *, at_table: bool) -> None:
        """`top` is the slider's usual end, and `most` is all that the rules allow."""
        self._most, self._at_table = most, at_table
        self._slider = inputs.watch(controls.slider(label, 1, 1, top), self._clear_dice)
        self._dice = controls.text(f"{label} dice")
        self._dice.placeholder = "Optional, such as 2d6+3"
        self._note = HTML()
        controls.show(self._note, False)
        typed = [inputs.watch(self._dice, self._follow_dice)] if at_table else []
        self.widget = controls.box("rb-rolled", self._slider, *typed, self._note)

    def read(self) -> tuple[int, str]:
        """The number, and the dice if there are any."""
        return self._slider.value, score_dice(self._dice.description, self._dice.value, self._most)

    def load(self, number: int, dice: str) -> None:
        controls.put(self._slider, number)
        self._dice.value = dice
        if self._at_table:
            words = f"The book rolls {dice} when this enemy enters the fight."
        else:
            words = f"{number} stands for {dice}, which is rolled in play."
        self._note.value = tag("p", words, class_="rb-hint") if dice else ""
        controls.show(self._note, dice)

    def _clear_dice(self) -> None:
        self.load(self._slider.value, "")

    def _follow_dice(self) -> None:
        controls.show(self._note, False)
        if self._dice.value.strip():
            with suppress(RulesError):  # `read` will say what is wrong.
                self.load(*score_or_dice("It", self._dice.value, self._most))
