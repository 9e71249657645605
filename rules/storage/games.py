"""Games as they are stored: a set-up, a seed, and every die that fell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.core.prompts import Setup
from rules.storage.codec import AlreadyPlain
from rules.storage.limits import MAX_STEPS

Moves = Sequence[tuple[tuple[str, str | tuple[int, ...]], ...]]


class Recipe(Protocol):
    """A set-up in the terms of the public functions, which hold from release to release."""

    def setup(self) -> Setup[Any]: ...


R = TypeVar("R", bound=Recipe)


@dataclass(frozen=True)
class Played(Generic[R]):
    recipe: R
    seed: int
    """It deals the cards, and rolls the dice that are still to come."""
    moves: Moves

    @cached_property
    def steps(self) -> int:
        return sum(map(len, self.moves))

    def resume(self, setup: Setup[Any] | None = None) -> "Playing[R]":
        """Play it again, under its own set-up or one that was made from it."""
        return Playing(
            self.recipe, Game(setup or self.recipe.setup(), self.seed).resume(self.moves)
        )


class Playing(NamedTuple, Generic[R]):
    """A live game, and the recipe that it came from."""

    recipe: R
    game: Game[Any]

    def record(self) -> Played[R]:
        return Played(self.recipe, self.game.seed, AlreadyPlain(self.game.moves))


def check_steps(steps: int) -> None:
    if steps > MAX_STEPS:
        raise RulesError(
            f"A game can run to {MAX_STEPS:,} rolls and choices, with the fights that it follows "
            "on from, and this one would be longer."
        )
