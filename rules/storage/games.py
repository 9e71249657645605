"""Games as they are stored: a set-up, a seed, and every die that fell."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar
from weakref import WeakKeyDictionary

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.core.prompts import Setup
from rules.storage.document import Prewritten, written
from rules.storage.limits import MAX_STEPS

RecordedMoves = Iterable[tuple[tuple[str, str | tuple[int, ...]], ...]]


class Transcript(Prewritten):
    """A live game's moves. Its JSON is the last move's and a little more, however long it runs."""

    _known: ClassVar[WeakKeyDictionary[Game[Any], str]] = WeakKeyDictionary()

    def __init__(self, game: Game[Any]) -> None:
        self._game, self.steps = game, game.steps
        if game not in self._known:
            earlier = self._known.pop(game.undo(), "[]") if game.started else "[]"
            grown = f"{earlier[:-1]},{written(game.move)}]"
            self._known[game] = written(game.moves) if earlier == "[]" else grown
        self.json = self._known[game]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._game.moves)


class Recipe(Protocol):
    """A set-up in the terms of the public functions, which hold from release to release."""

    def setup(self) -> Setup[Any]: ...


R = TypeVar("R", bound=Recipe)


@dataclass(frozen=True)
class GameRecord(Generic[R]):
    recipe: R
    seed: int
    """It deals the cards, and rolls the dice that are still to come."""
    moves: RecordedMoves

    @cached_property
    def steps(self) -> int:
        moves = self.moves
        return moves.steps if isinstance(moves, Transcript) else sum(map(len, moves))

    def resume(self, setup: Setup[Any] | None = None) -> "LiveGame[R]":
        """Play it again, under its own set-up or one that was made from it."""
        return LiveGame(
            self.recipe, Game(setup or self.recipe.setup(), self.seed).resume(self.moves)
        )


class LiveGame(NamedTuple, Generic[R]):
    """A live game, and the recipe that it came from."""

    recipe: R
    game: Game[Any]

    def record(self) -> GameRecord[R]:
        return GameRecord(self.recipe, self.game.seed, Transcript(self.game))


def check_steps(steps: int) -> None:
    if steps > MAX_STEPS:
        raise RulesError(
            f"A fight can run to {MAX_STEPS:,} rolls and choices, and this one would be longer."
        )
