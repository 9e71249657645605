"""One test of luck after another, as the roller holds them. Each action gives a new session."""

from typing import NamedTuple

from rules.core.game import MAX_SEED, Game
from rules.luck.saves import RollerSave, TestRecord
from rules.luck.trial import Trial
from rules.storage.games import LiveGame


class LuckSession(NamedTuple):
    """Each test is a game of its own. Once it has no more to roll, the next is ready."""

    finished: tuple[LiveGame[TestRecord], ...]
    current: LiveGame[TestRecord]
    forgotten: int = 0
    """Tests that came before those, and were not stored."""

    @classmethod
    def start(cls, test: TestRecord) -> "LuckSession":
        return cls((), LiveGame(test, Game(test.setup())))

    @classmethod
    def resume(cls, saved: RollerSave) -> "LuckSession":
        *finished, current = saved.games()
        return cls(tuple(finished), current, saved.before)

    @property
    def tests(self) -> tuple[LiveGame[TestRecord], ...]:
        return *self.finished, self.current

    @property
    def latest(self) -> Game[Trial]:
        """The test under way, or else the last."""
        is_between_tests = self.finished and not self.current.game.started
        return self.finished[-1].game if is_between_tests else self.current.game

    def with_setup(self, test: TestRecord) -> "LuckSession":
        """A test that has begun keeps its own."""
        game = self.current.game
        return self if game.started else self._replace(current=_ready(test, game.seed))

    def with_move(self, before: Game[Trial], after: Game[Trial]) -> "LuckSession":
        """The test under way, or else the last, has moved from `before` to `after`."""
        *finished, (test, _) = self.tests if before is self.current.game else self.finished
        moved = LiveGame(test, after)
        if after.next_roll:
            return LuckSession(tuple(finished), moved, self.forgotten)
        # A seed comes from the test's place in the run, so undo cannot fish for better dice.
        coming = _ready(test, (after.seed + 1) % MAX_SEED)
        return LuckSession((*finished, moved), coming, self.forgotten)


def _ready(test: TestRecord, seed: int) -> LiveGame[TestRecord]:
    return LiveGame(test, Game(test.setup(), seed))
