"""On request, what each option of a game's choice is worth."""

from collections.abc import Callable, Iterator
from typing import Generic, Protocol

from ipywidgets import HTML

from rules.core.game import Game
from rules.core.prompts import S
from rules.core.work import Progress, Work
from rules.widgets import controls
from rules.widgets.inputs import Inputs
from rules.widgets.markup import Html, join
from rules.widgets.sliced_task import SlicedTask


class Advice(Protocol[S]):
    def outlook(self, game: Game[S]) -> Work[Html]:
        """The chance of success in a fight that has not begun."""

    def options(self, game: Game[S]) -> Work[Html]:
        """What each option is worth."""


class AdviceBox(Generic[S]):
    """A tick, and the `notes` that it turns on."""

    def __init__(
        self,
        advice: Advice[S],
        inputs: Inputs,
        task: SlicedTask,
        run: Callable[[Callable[[], object]], object],
    ) -> None:
        self._advice = advice
        self.tick = controls.checkbox("Show each option's chance of success")
        inputs.listen(self.tick, lambda: run(self._restart))
        self._task = task
        self._answer = HTML()
        self.notes = self._task, self._answer

    def show(self, game: Game[S], *, unasked: bool) -> None:
        """With `unasked`, it gives the outlook even if the box is not ticked."""
        self._game, self._unasked = game, unasked
        self._restart()

    def _restart(self) -> None:
        self._answer.value = ""
        if self.tick.value or self._unasked:
            self._task.queue(self._work())
        else:
            self._task.stop()

    def _work(self) -> Iterator[Progress]:
        outlook = None
        if not self._game.started:
            self._answer.value = outlook = yield from self._advice.outlook(self._game)
        if self.tick.value:
            self._answer.value = join(outlook, (yield from self._advice.options(self._game)))
