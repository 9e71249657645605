"""The roller beside the pool builder's dice."""

from collections.abc import Callable
from functools import partial
from typing import cast

from ipywidgets import HTML

from rules.everhammer.panels.glyphs import glyph
from rules.everhammer.panels.symbols import SYMBOLS
from rules.everhammer.rolls import Rolls
from rules.everhammer.saves import ROLLS_KEPT, RollRecord
from rules.everhammer.throw import Throw
from rules.play.session import GameAction
from rules.storage.games import GameRecord, LiveGame
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.game_views import log_html
from rules.widgets.markup import tag
from rules.widgets.panel import problem_line
from rules.widgets.prompt_controls import PromptControls


class PoolRoller:
    def __init__(
        self, throw: Throw, run: Callable[[Callable[[], object], Announcement], object]
    ) -> None:
        """`run` is its panel's, which shows any error and then saves."""
        self._run, self._problem = run, problem_line()
        self._prompt = PromptControls(self._move, SYMBOLS)
        self._faces, self._log = HTML(), HTML()
        self._verdict = Announcement(role="log", css_class="rb-verdict")
        self._undo = controls.button("Undo", partial(self._apply, Rolls.undone))
        self._earlier = controls.fold("Earlier rolls", self._log)
        parts = self._prompt.asking, self._prompt.dice, self._problem, self._faces, self._verdict
        self.widget = controls.box("rb-stack", *parts, self._undo, self._earlier)
        self.show(Rolls.start(throw))

    def use(self, throw: Throw) -> None:
        if throw != self._rolls.throw:
            self.show(self._rolls.with_throw(throw))

    def record(self) -> tuple[GameRecord[RollRecord], ...]:
        games = [*self._rolls.finished, self._rolls.current][-ROLLS_KEPT:]
        return tuple(
            LiveGame(RollRecord.of(cast("Throw", game.setup)), game).record() for game in games
        )

    def _move(self, move: GameAction) -> None:
        self._apply(lambda rolls: rolls.with_roll(move(rolls.current)))

    def _apply(self, action: Callable[[Rolls], Rolls]) -> None:
        self._run(lambda: self.show(action(self._rolls)), self._problem)

    def show(self, state: Rolls) -> None:
        self._rolls, rolls = state, state.made
        result = rolls[-1].state.result if rolls else None
        dice = (glyph(*fallen) for fallen in (result.fallen if result else ()))
        self._faces.value = tag("div", dice, class_="rb-glyphs rb-fallen")
        # A log opens with a line for each throw, which the pictures of a finished roll replace.
        lines = rolls[-1].log[len(rolls[-1].answers) if result else 0 :] if rolls else ()
        self._verdict.text = " ".join(entry.text for entry in lines)
        earlier = rolls[-2:-ROLLS_KEPT:-1]
        self._log.value = "".join(log_html(game.log, newest_first=True) for game in earlier)
        for part in (self._faces, self._undo):
            controls.show(part, rolls)
        controls.show(self._earlier, earlier)
        self._prompt.show(state.current)
