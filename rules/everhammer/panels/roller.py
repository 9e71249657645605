"""Rolling the pool on show, again and again, from one fortune deck."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from ipywidgets import HTML

from rules.core.game import Game
from rules.everhammer.panels.glyphs import glyph
from rules.everhammer.saves import ROLLS_KEPT, RollRecord
from rules.everhammer.throw import Throw, Thrown
from rules.storage.games import GameRecord, LiveGame
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.game_views import log_html
from rules.widgets.markup import tag
from rules.widgets.panel import problem_line
from rules.widgets.prompt_controls import GameAction, PromptControls


class PoolRoller:
    """Each roll is a game of its own, which takes the deck as the last one left it."""

    def __init__(
        self, throw: Throw, attempt: Callable[[Callable[[], object], Announcement], object]
    ) -> None:
        problem = problem_line()
        self._try: Callable[[Callable[[], object]], object] = lambda move: attempt(move, problem)
        self._throw = throw
        self._finished: list[Game[Thrown]] = []
        self._game = Game(throw)
        self._prompt = PromptControls(self._move)
        self._faces, self._log = HTML(), HTML()
        self._verdict = Announcement(role="log", css_class="rb-verdict")
        self._undo = controls.button("Undo", partial(self._try, self._step_back))
        self._earlier = controls.fold("Earlier rolls", self._log)
        parts = self._prompt.asking, self._prompt.dice, problem, self._faces, self._verdict
        self.widget = controls.box("rb-stack", *parts, self._undo, self._earlier)
        self._show()

    def use(self, throw: Throw) -> None:
        """Roll this pool from now on. A roll that still owes extra dice is finished first."""
        if throw != self._throw:
            # What is left of the fortune deck means nothing once its cards have changed.
            afresh = throw.decks.dealt_fortune != self._throw.decks.dealt_fortune
            self._throw = throw
            if afresh:
                self._finished = []
            if afresh or not self._game.started:
                self._ready(self._game.seed)
            self._show()

    def record(self) -> tuple[GameRecord[RollRecord], ...]:
        games = [*self._finished, self._game][-ROLLS_KEPT:]
        return tuple(
            LiveGame(RollRecord.of(cast("Throw", game.setup)), game).record() for game in games
        )

    def resume(self, games: list[Game[Thrown]]) -> None:
        *self._finished, self._game = games
        self._throw = replace(cast("Throw", self._game.setup), start=Thrown())
        self._show()

    def _ready(self, seed: int | None) -> None:
        deck = self._finished[-1].state.fortune if self._finished else ()
        self._game = Game(replace(self._throw, start=Thrown(deck)), seed)

    def _move(self, move: GameAction) -> None:
        def make() -> None:
            self._game = move(self._game)
            if self._game.ending:
                self._finished.append(self._game)
                self._ready(None)
            self._show()

        self._try(make)

    def _step_back(self) -> None:
        game = self._game if self._game.started or not self._finished else self._finished.pop()
        self._game = game.undo()
        if not self._game.started:
            self._ready(game.seed)
        self._show()

    def _show(self) -> None:
        rolls = [*self._finished, *[self._game] * self._game.started]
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
        self._prompt.show(self._game)
