"""Rolling a pool again and again, from one fortune deck."""

from dataclasses import replace
from typing import NamedTuple, cast

from rules.core.game import Game
from rules.everhammer.throw import Throw, Thrown


class Rolls(NamedTuple):
    """Each roll is a game of its own, which takes the deck as the last one left it."""

    throw: Throw
    finished: tuple[Game[Thrown], ...]
    current: Game[Thrown]

    @classmethod
    def start(cls, throw: Throw) -> "Rolls":
        return cls(throw, (), Game(throw))

    @classmethod
    def resume(cls, games: list[Game[Thrown]]) -> "Rolls":
        *finished, current = games
        return cls(replace(cast("Throw", current.setup), start=Thrown()), tuple(finished), current)

    @property
    def made(self) -> tuple[Game[Thrown], ...]:
        return (*self.finished, self.current) if self.current.started else self.finished

    def with_throw(self, throw: Throw) -> "Rolls":
        """Roll this pool from now on. A roll that still owes extra dice is finished first."""
        rolls = self._replace(throw=throw)
        if throw.decks.dealt_fortune != self.throw.decks.dealt_fortune:
            # What is left of the fortune deck means nothing once its cards have changed.
            return rolls.ready_after((), self.current.seed)
        return (
            rolls if self.current.started else rolls.ready_after(self.finished, self.current.seed)
        )

    def with_roll(self, game: Game[Thrown]) -> "Rolls":
        """The current roll has moved on to this."""
        if game.ending:
            return self.ready_after((*self.finished, game), None)
        return self._replace(current=game)

    def undone(self) -> "Rolls":
        *finished, last = self.made or [self.current]
        game = last.undo()
        if game.started:
            return Rolls(self.throw, tuple(finished), game)
        return self.ready_after(tuple(finished), game.seed)

    def ready_after(self, finished: tuple[Game[Thrown], ...], seed: int | None) -> "Rolls":
        deck = finished[-1].state.fortune if finished else ()
        return Rolls(self.throw, finished, Game(replace(self.throw, start=Thrown(deck)), seed))
