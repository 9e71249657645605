"""What the play panel needs to know about a system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from rules.core.game import Game
from rules.core.odds import win_chance
from rules.core.prompts import S
from rules.core.words import percent
from rules.studies.fight_adapter import FightAdapter
from rules.widgets.advice import Advice
from rules.widgets.markup import Html


class Sequel(NamedTuple, Generic[S]):
    """A way to start the next fight from where the last one left off."""

    label: str
    is_ready: Callable[[Game[S]], object]


@dataclass(frozen=True)
class PlayView(Generic[S]):
    scene: Callable[[Any, Game[S]], Html]
    """Draws how things stand, from the setup and the game."""
    headline: Callable[[Game[S]], str]
    sequel: Sequel[S] | None = None
    recap: bool = False
    """Repeat the last move's result above the buttons, if they are many and hide the log."""
    advice: Advice[S] | None = None
    adapter: FightAdapter[Any] | None = None
    """With it, the reader can ask whether a test of luck is worth it."""
    opening: Callable[[Any], str] = lambda _setup: ""
    """Who is fighting, to head a log."""


def chance_to_win(wins: tuple[str, ...], verdicts: Mapping[str, str]) -> Callable[[Game[Any]], str]:
    """The headline for a system that can be solved: the chance of `wins`, and then a verdict."""

    def headline(game: Game[Any]) -> str:
        if game.ending:
            return verdicts[game.ending]
        proviso = ", if you fight on" if game.choice and game.choice.usual else ""
        return f"Your chance to win from here is {percent(win_chance(game, *wins))}{proviso}."

    return headline
