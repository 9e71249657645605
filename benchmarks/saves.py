"""What a long game or a long campaign costs: to open its save, and to make one more move."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from time import process_time
from typing import Any

from benchmarks.markdown import milliseconds, table, times
from rules.core.game import Game
from rules.dever.panels import play_panel as dever_panel
from rules.everhammer.panels import tracker
from rules.one_hero.panels import play_panel as one_hero_panel
from rules.play.autoplay import play_on
from rules.play.session import GameAction, PlaySession
from rules.storage.play import PlaySave, Preferences
from rules.storage.slot import SlotContents
from rules.widgets.play import Play

SHORT, LONG = 500, 5000
FEW, MANY = 2, 200
HEATS = 7
PANELS: Mapping[str, Callable[[], Play[Any]]] = {
    "Dever": dever_panel,
    "One Hero": one_hero_panel,
    "Everhammer": tracker,
}

Job = Callable[["_Opened"], float]


def measure() -> str:
    fights = _Opened(tracker(), long_fight(SHORT)), _Opened(tracker(), long_fight(LONG))
    jobs: dict[str, Job] = {
        "Open the save, for each step in it": lambda each: _seconds(each.open) / each.game.steps,
        "A move, in the engine": lambda each: _seconds(lambda: _drag_on(each.game), 50),
        "A move in the panel, shown and saved": lambda each: each.moves(_drag_on),
    }
    rows = [_row(name, job, fights) for name, job in jobs.items()]
    long_fights = table(["Job", f"{SHORT:,} steps", f"{LONG:,} steps", "Ratio"], rows)

    rows = []
    for system, make in PANELS.items():
        campaigns = _Opened(make(), _campaign(FEW)), _Opened(make(), _campaign(MANY))
        sizes = [f"{len(each.text) / 1024:,.0f} KB" for each in campaigns]
        rows += [
            _row(f"{system}: open", lambda each: _seconds(each.open, 3), campaigns),
            _row(f"{system}: a move, shown and saved", _Opened.likeliest_moves, campaigns),
            [f"{system}: size of the save", *sizes, ""],
        ]
    return f"{long_fights}\n\n{table(['Job', f'{FEW} fights', f'{MANY} fights', 'Ratio'], rows)}"


def _row(name: str, job: Job, pair: tuple["_Opened", "_Opened"]) -> list[str]:
    heats = [[job(each) for each in pair] for _ in range(HEATS)]
    short, long = map(min, zip(*heats, strict=True))
    return [name, milliseconds(short), milliseconds(long), times(long / short)]


class _Opened:
    """A panel that has opened a save."""

    def __init__(self, panel: Play[Any], play: Callable[[Play[Any]], PlaySession]) -> None:
        self._panel, session = panel, play(panel)
        self.game = session.fight.game
        save = PlaySave(session.fight.recipe, session.record(), journal=session.journal)
        self.text = session.slot.write(SlotContents(save))
        self.open()

    def open(self) -> None:
        assert self._panel.saved
        self._panel.saved.receive("", self.text)
        assert self._panel.game.steps == self.game.steps

    def moves(self, move: GameAction) -> float:
        return _seconds(lambda: self._panel._move(move), 20)

    def likeliest_moves(self) -> float:
        """The same move each time, and its Undo."""
        panel, buttons = self._panel, self._panel._fight

        def move() -> None:
            buttons.prompt.button.click()
            assert panel.game.steps > self.game.steps
            buttons.undo.click()

        self.open()
        return _seconds(move, 10) / 2


def _campaign(fights: int) -> Callable[[Play[Any]], PlaySession]:
    """The book's usual fight, played through so many times. The last has only just begun."""

    def play(panel: Play[Any]) -> PlaySession:
        session, autoplay = panel._state, panel._view.autoplay

        def step(game: Game[Any]) -> Game[Any] | None:
            is_on = not session.slot.adapter.is_over(game)
            move = autoplay.next_move(game, Preferences()) if is_on else None
            return move.make(game) if move else None

        for number in range(fights, 0, -1):
            fight = session.slot.new_fight(session.fight.recipe, seed=number)
            session = replace(session, fight=fight)
            if number > 1:
                session = session.after_move(lambda game: play_on(game, step))
                session = session.next_fight(fight.recipe, healed=True)
        return session.after_move(lambda game: step(game) or game)

    return play


def long_fight(steps: int) -> Callable[[Play[Any]], PlaySession]:
    """An Everhammer fight that the GM drags out for at least so long."""

    def play(panel: Play[Any]) -> PlaySession:
        fight = panel._state.slot.new_fight(panel._state.fight.recipe, seed=0)
        game = fight.game
        while game.steps < steps or "more:call" not in _options(game):
            game = _drag_on(game)
        return replace(panel._state, fight=replace(fight, game=game))

    return play


def _options(game: Game[Any]) -> list[str]:
    return list(game.choice.options) if game.choice else []


def _drag_on(game: Game[Any]) -> Game[Any]:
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
