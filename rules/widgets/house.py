"""A play panel for a system of the reader's own."""

from dataclasses import fields, is_dataclass
from typing import Any

from rules.core.game import Game
from rules.core.prompts import S, Setup
from rules.house import Checked
from rules.storage.house import AsWritten, play_slot
from rules.widgets.form import Form
from rules.widgets.markup import Html, tag
from rules.widgets.play import Play, Staging, chance_to_win


class _Fixed(Form[Setup[Any]]):
    def __init__(self, setup: Setup[Any]) -> None:
        super().__init__()
        self._setup = setup

    def value(self) -> Setup[Any]:
        return self._setup

    def record(self) -> AsWritten:
        return AsWritten()

    def _put(self, record: AsWritten) -> None:
        """It has no controls."""


def play_panel(system: Setup[S]) -> Play[S]:
    """Play a fight in any system that `rules.house` accepts."""
    setup = Checked(system)
    verdicts = {ending: f"The fight is over: {ending}." for ending in setup.endings}
    staging = Staging(_scene, chance_to_win(setup.endings[:1], verdicts))
    return Play(_Fixed(setup), staging, play_slot(type(system).__name__, setup))


def _scene(_setup: Setup[S], game: Game[S]) -> Html:
    state = game.state
    names = (
        [f.name for f in fields(state)] if is_dataclass(state) else getattr(state, "_fields", [])
    )
    named = {name: getattr(state, name) for name in names}
    scores = (
        tag("div", tag("dt", name.replace("_", " ").capitalize()), tag("dd", str(value)))
        for name, value in (named or {"state": state}).items()
    )
    return tag("dl", scores, class_="rb-scores")
