"""A dice entry with no panel, for a game whose state is the faces that it was given."""

from rules.core.dice import Die
from rules.core.game import Game
from rules.core.prompts import Ending, Roll
from rules.widgets.dice_entry import DiceEntry

AVERAGE = Die(6, "average", ("2", "3", "3", "4", "4", "5"))
COIN = Die(2, "coin", ("heads", "<b>tails</b>"))


class OneRoll:
    start, endings = (), ("thrown",)

    def __init__(self, *dice, symbols=None):
        self.dice, self._moves = dice, []
        self.game = Game(self, seed=1)
        self.entry = DiceEntry(self._moves.append, symbols)
        self.entry.ask_for(dice)

    def phase(self, _state):
        return Ending("thrown", (yield from Roll("throw", "Throw", self.dice, tuple)))

    def send(self, message):
        self.entry._handle_custom_msg(message, [])
        self.game = self._moves.pop()(self.game)
