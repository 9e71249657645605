"""On request, what each option of a game's choice is worth."""

from collections.abc import Callable, Iterator
from typing import Generic

from ipywidgets import HTML

from rules.core.game import Game
from rules.core.prompts import S
from rules.core.work import Progress, Work
from rules.widgets import controls
from rules.widgets.markup import Html
from rules.widgets.pacer import Pacer

Advice = Callable[[Game[S]], Work[Html]]


class AdviceBox(Generic[S]):
    """It stands below the buttons, so that an answer that comes late moves none of them."""

    def __init__(
        self, advice: Advice[S], pacer: Pacer, attempt: Callable[[Callable[[], object]], object]
    ) -> None:
        self._advice = advice
        self._wanted = controls.checkbox("Show each option's chance of success")
        self._wanted.observe(lambda _change: attempt(lambda: self.show(self._game)), "value")
        self._pacer = pacer
        self._answer = HTML()
        self.widgets = self._wanted, self._pacer, self._answer

    def show(self, game: Game[S]) -> None:
        self._game = game
        self._pacer.run(self._work())

    def _work(self) -> Iterator[Progress]:
        self._answer.value = ""
        if self._wanted.value:
            self._answer.value = yield from self._advice(self._game)
