"""Write a system of your own, and get play and exact odds for it.

A system is any object with a `start`, a tuple of `endings` whose first is the win, and a
`phase(state)` that asks for rolls and choices and returns the next state or an `Ending`.
"""

from collections.abc import Generator, Hashable
from dataclasses import dataclass
from typing import Generic

from rules.core.dice import Die, total
from rules.core.errors import RulesError, instances, one_of, refusal
from rules.core.game import Game
from rules.core.odds import Odds
from rules.core.prompts import NEW_ROUND, STALEMATE, Choice, Ending, Phase, Roll, S, Setup, say
from rules.core.solver import solve

__all__ = ["NEW_ROUND", "Choice", "Die", "Ending", "Roll", "odds", "play", "say", "total"]


@dataclass(frozen=True)
class Checked(Generic[S]):
    """A reader's system, with the usual slips in writing one caught and named."""

    system: Setup[S]

    def __post_init__(self) -> None:
        for part in ("start", "endings", "phase"):
            if not hasattr(self.system, part):
                raise RulesError(f"A system needs start, endings and phase. This has no {part}.")
        if isinstance(self.system, type):
            raise refusal("The system", f"made, as {self.system.__name__}() is", self.system)
        if not instances("endings", self.system.endings, str):
            raise RulesError("A system needs at least one ending.")
        _check_state(self.start)

    @property
    def start(self) -> S:
        return self.system.start

    @property
    def endings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.system.endings, STALEMATE)))

    def phase(self, state: S) -> Phase[S]:
        steps = self.system.phase(state)
        if not isinstance(steps, Generator):
            raise RulesError("phase must yield something, such as NEW_ROUND or a Roll.")
        result = yield from steps
        if isinstance(result, Ending):
            one_of("An Ending's name", result.name, self.endings)
        _check_state(result.state if isinstance(result, Ending) else result)
        return result


def _check_state(state: Hashable) -> None:
    if state is None:
        raise RulesError("A state cannot be None. Does every way through phase end in a return?")
    try:
        hash(state)
    except TypeError:
        raise refusal("A state", "unchangeable, like a number or a NamedTuple", state) from None


def odds(system: Setup[S], *, exact: bool = True) -> Odds[S]:
    """The odds, for a player who makes each choice so as to reach the first of the endings."""
    setup, exact = Checked(system), one_of("exact", exact, (True, False))
    win = setup.endings[0]
    return Odds(setup, solve(setup, worth=lambda end: end.name == win, exact=exact), exact=exact)


def play(system: Setup[S], *, seed: int | None = None) -> Game[S]:
    """Begin a fight to be played roll by roll. The same seed gives the same dice."""
    return Game(Checked(system), seed)
