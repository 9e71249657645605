"""What a long game costs: to open its save, and to make one more move in it."""

from collections.abc import Callable
from time import process_time
from typing import Any

from benchmarks.markdown import milliseconds, table, times
from rules.core.game import Game
from rules.everhammer.panels import tracker
from rules.everhammer.panels.encounter_form import EncounterForm
from rules.everhammer.saves import PLAY
from rules.play.slot import LiveFight
from rules.storage.play import PlaySave
from rules.storage.slot import SlotContents
from rules.widgets.everhammer import Roster

SHORT, LONG = 500, 5000
HEATS = 7


def measure() -> str:
    lengths = _Length(SHORT), _Length(LONG)
    jobs: dict[str, Callable[[_Length], float]] = {
        "Open the save, for each step in it": lambda each: _seconds(each.open) / each.steps,
        "A move, in the engine": lambda each: _seconds(lambda: _next_move(each.game), 50),
        "A move in the panel, shown and saved": lambda each: _seconds(each.move, 20),
    }
    rows = []
    for name, job in jobs.items():
        heats = [[job(length) for length in lengths] for _ in range(HEATS)]
        short, long = map(min, zip(*heats, strict=True))
        rows.append([name, milliseconds(short), milliseconds(long), times(long / short)])
    return table(["Job", f"{SHORT:,} steps", f"{LONG:,} steps", "Ratio"], rows)


def long_fight(steps: int) -> LiveFight:
    """An Everhammer fight that the GM drags out for at least so long."""
    recipe = EncounterForm(Roster()).record()
    game = Game(recipe.setup(), seed=0)
    while game.steps < steps or "more:call" not in _options(game):
        game = _next_move(game)
    return LiveFight(recipe, game)


class _Length:
    """A panel that has opened the save of a long fight."""

    def __init__(self, steps: int) -> None:
        self._panel = panel = tracker()
        assert panel.saved
        self._own, self.steps = panel.saved, steps
        fight = long_fight(steps)
        self.game = fight.game
        self._text = PLAY.write(SlotContents(PlaySave(fight.recipe, (fight.record(),))))
        self.open()

    def open(self) -> None:
        self._own.receive("", self._text)
        assert self._panel.game.steps == self.game.steps

    def move(self) -> None:
        self._panel._move(_next_move)


def _options(game: Game[Any]) -> list[str]:
    return list(game.choice.options) if game.choice else []


def _next_move(game: Game[Any]) -> Game[Any]:
    """Add a fatigue and take it off again, for ever."""
    if not (options := _options(game)):
        return game.roll()
    change = "fatigue:shed" if game.state.fighters[0].fatigue else "fatigue:gain"
    return game.choose(next(each for each in (change, "more:call", *options) if each in options))


def _seconds(job: Callable[[], object], repeats: int = 1) -> float:
    start = process_time()
    for _ in range(repeats):
        job()
    return (process_time() - start) / repeats
