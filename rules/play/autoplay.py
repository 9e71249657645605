"""The likeliest next move, and whatever the book then plays without being asked."""

from collections.abc import Callable, Container, Sequence
from typing import Any, Generic, NamedTuple

from rules.core.game import Game
from rules.core.prompts import S
from rules.play.session import GameAction
from rules.storage.play import Preferences

ROLL_FOR_ME = "Roll for me"
_MOST_STEPS = 500
"""A run that is longer than this waits for another press."""


class NextMove(NamedTuple):
    label: str
    make: GameAction
    option: str | None = None
    """An option that does no more and no less, and so needs no button of its own."""


class Autoplay(Generic[S]):
    """As it stands, it rolls when a roll is due and otherwise takes the first option.

    It only gives answers that the reader could have given, so a record is the same either way.
    """

    question = ""
    answers: Sequence[tuple[str, str]] = ()
    """What can be left to the book: each answer's words, and its value as `book_plays`."""
    help: Sequence[str] = ()
    """How the book plays, in sentences."""

    def next_move(self, game: Game[S], preferences: Preferences, /) -> NextMove | None:
        """None if the likeliest thing is to go on to the next fight."""
        if game.next_roll:
            return NextMove(ROLL_FOR_ME, Game.roll)
        return choosing(game, next(iter(game.choice.options))) if game.choice else None

    def follow_up(self, game: Game[S], preferences: Preferences, /) -> Game[S]:
        """It comes after each of the reader's moves, and is part of it."""
        return game

    def hidden(self, game: Game[S], /) -> Container[str]:
        """Options that old records may hold, and that no longer have a button."""
        return ()


def choosing(game: Game[Any], option: str) -> NextMove:
    assert game.choice
    return NextMove(game.choice.options[option], lambda now: now.choose(option), option)


def play_on(game: Game[S], step: Callable[[Game[S]], Game[S] | None]) -> Game[S]:
    """Take step after step, until there is none or the fight ends."""
    for _ in range(_MOST_STEPS):
        if game.ending or (after := step(game)) is None:
            break
        game = after
    return game
