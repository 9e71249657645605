"""What the Luck in the Head stores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.core.errors import RulesError, name, whole_number
from rules.core.game import MAX_SEED
from rules.luck import Rulings, Scene
from rules.luck.entry import MAX_STORY
from rules.luck.own import OwnEntries
from rules.luck.trial import Setup
from rules.storage.explorers import explorer_slot
from rules.storage.games import GameRecord, LiveGame, check_steps
from rules.storage.slot import Slot

TOP_DIE = 100
TOP_SCORE = 12
MOST_FIGHTS = 20
TESTS_KEPT = 50


@dataclass(frozen=True)
class TestRecord:
    scene: Scene
    rulings: Rulings
    die: int
    score: int
    foe: str
    own: OwnEntries

    def __post_init__(self) -> None:
        whole_number("The die's sides", self.die, 2, TOP_DIE)
        whole_number("LUCK", self.score, 0, TOP_SCORE)
        name("The opponent's name", self.foe)

    def setup(self) -> Setup:
        return Setup(
            scene=self.scene,
            rulings=self.rulings,
            die=self.die,
            score=self.score,
            foe=self.foe,
            table=self.own.table,
        )


@dataclass(frozen=True)
class RollerSave:
    """The roller's last few tests. The last of all is in hand."""

    form: TestRecord
    before: int
    """How many came before these."""
    tables: tuple[OwnEntries, ...]
    tests: tuple[tuple[int, GameRecord[TestRecord]], ...]
    """Each is under the table at that place, since to store one with each would be bulky."""

    @classmethod
    def of(
        cls, form: TestRecord, before: int, games: Sequence[LiveGame[TestRecord]]
    ) -> "RollerSave":
        tables: dict[OwnEntries, int] = {}
        tests = []
        for test, game in games[-TESTS_KEPT:]:
            place = tables.setdefault(test.own, len(tables))
            tests.append((place, LiveGame(replace(test, own=OwnEntries()), game).record()))
        return cls(form, before + len(games) - len(tests), tuple(tables), tuple(tests))

    def __post_init__(self) -> None:
        whole_number("The number of earlier tests", self.before, 0, MAX_SEED)
        whole_number("The number of tests", len(self.tests), 1, TESTS_KEPT)
        check_steps(sum(played.steps for _, played in self.tests))
        for place, _ in self.tests:
            whole_number("A test's table", place, 0, len(self.tables) - 1)

    def games(self) -> list[LiveGame[TestRecord]]:
        games = [
            replace(played, recipe=replace(played.recipe, own=self.tables[place])).resume()
            for place, played in self.tests
        ]
        if [not game.next_roll for _, game in games] != [True] * (len(games) - 1) + [False]:
            raise RulesError("Its tests are out of order.")
        return games


@dataclass(frozen=True)
class Run:
    score: int
    fights: int

    def __post_init__(self) -> None:
        whole_number("Starting LUCK", self.score, 0, TOP_SCORE)
        whole_number("The number of fights", self.fights, 1, MOST_FIGHTS)


@dataclass(frozen=True)
class Search:
    words: str
    lucky: bool
    own: OwnEntries

    def __post_init__(self) -> None:
        if len(self.words) > MAX_STORY:
            raise RulesError(f"A search can have at most {MAX_STORY} characters.")


@dataclass(frozen=True)
class PaperSave:
    rulings: Rulings
    own: OwnEntries


RULINGS = Slot[Rulings]("luck.rulings", "Luck: your rulings", Rulings, shared=True)
ENTRIES = Slot[OwnEntries]("luck.entries", "Luck: your luck entries", OwnEntries, shared=True)
ROLLER = Slot[RollerSave]("luck.roller", "Luck: your tests", RollerSave, prove=RollerSave.games)
EXPLORER = explorer_slot("luck.explorer", "Luck: the explorer", TestRecord)
RUN = explorer_slot("luck.run", "Luck: how long LUCK lasts", Run)
LISTING = Slot[Search]("luck.listing", "Luck: your search of the table", Search)
PAPER = Slot[PaperSave]("paper.luck", "On paper: Luck", PaperSave)

SLOTS = (RULINGS, ENTRIES, ROLLER, EXPLORER, RUN, LISTING, PAPER)
