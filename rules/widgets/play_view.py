"""What the play panel needs to know about a system."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from rules.core.game import Game
from rules.core.odds import win_chance
from rules.core.prompts import S
from rules.core.words import percent
from rules.play.autoplay import Autoplay
from rules.studies.fight_adapter import FightAdapter
from rules.studies.glossary import Definition
from rules.widgets.advice import Advice
from rules.widgets.dice_entry import SymbolEntry
from rules.widgets.drawn_dice import DieDrawing, drawn_die, last_move
from rules.widgets.markup import Html


@dataclass(frozen=True)
class PlayView(Generic[S]):
    scene: Callable[[Any, Game[S]], Html]
    """Draws how things stand, from the setup and the game."""
    headline: Callable[[Game[S]], str]
    autoplay: Autoplay[S] = field(default_factory=Autoplay)
    terms: Sequence[Definition] = ()
    """Wherever one is on the screen, it opens its rule."""
    newcomers: Callable[[], Sequence[Any]] = tuple
    """Who could join a fight: a plain one for each of `ways_in`, then those to search for."""
    draw_die: DieDrawing = drawn_die
    last_move: Callable[[Game[S], DieDrawing], Html] = last_move
    """Draws what just happened."""
    symbols: SymbolEntry | None = None
    advice: Advice[S] | None = None
    adapter: FightAdapter[Any] | None = None
    """With it, the reader can ask whether a test of luck is worth it."""


def chance_to_win(wins: tuple[str, ...], verdicts: Mapping[str, str]) -> Callable[[Game[Any]], str]:
    """The headline for a system that can be solved: the chance of `wins`, and then a verdict."""

    def headline(game: Game[Any]) -> str:
        if game.ending:
            return verdicts[game.ending]
        proviso = ", if you fight on" if game.choice and game.choice.usual else ""
        return f"Your chance to win from here is {percent(win_chance(game, *wins))}{proviso}."

    return headline
