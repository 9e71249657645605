"""Testing your luck before one fight after another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from ipywidgets import HTML

from rules.core.game import MAX_SEED, Game
from rules.core.words import listed
from rules.luck import Entry, story
from rules.luck.trial import KEEP_OR_REROLL, Setup, Trial
from rules.luck.trial_odds import TrialOdds
from rules.luck.ways import LUCKY
from rules.widgets import controls
from rules.widgets.game_views import log_html
from rules.widgets.luck.entries import anchor, marked_story, small_print
from rules.widgets.luck.exhibits import chances_in_words
from rules.widgets.luck.form import TrialForm
from rules.widgets.markup import Html, tag
from rules.widgets.panel import Panel, problem_line
from rules.widgets.prompter import Move, Prompter

_FIGHTS_LOGGED = 50


class Result(NamedTuple):
    """An entry that has come up, and which way."""

    entry: Entry
    lucky: bool
    foe: str


class Roller(Panel):
    """Each test is a game of its own. Once it has no more to roll, the next is ready.

    The LUCK score is carried on its slider, where the reader can change it after a rest.
    """

    def __init__(self, form: TrialForm) -> None:
        super().__init__()
        self.on_result: Callable[[Result | None], object] = lambda _result: None
        self.result: Result | None = None
        self._form = form
        self._finished: list[Game[Trial]] = []
        self._game = Game(form.value())
        self._first_seed = self._game.seed

        self._move_problem = problem_line()
        self._prompter = Prompter(lambda move: self._try(partial(self._roll, move)))
        self._card, self._log = HTML(), HTML()
        self._waiting = HTML(tag("p", "Your changes start with the next test.", class_="rb-hint"))
        self._reroll = controls.button(
            KEEP_OR_REROLL.options["reroll"], partial(self._try, self._turn_down)
        )
        self._undo = controls.button("Undo", partial(self._try, self._step_back))
        self._log_fold = controls.fold("The log", self._log)
        form.on_change = partial(self._attempt, self._show)

        self._show()
        self._lay_out(
            *form.main,
            *form.extras,
            self._problem,
            self._waiting,
            self._prompter.asking,
            self._prompter.dice,
            self._move_problem,
            self._headline,
            self._card,
            controls.box("rb-row", self._reroll, controls.box("rb-last", self._undo)),
            self._log_fold,
        )

    @property
    def game(self) -> Game[Trial]:
        """The test on show: the one in hand, or else the last."""
        return self._game if self._game.started or not self._finished else self._finished[-1]

    def _try(self, action: Callable[[], object]) -> None:
        self._attempt(action, self._move_problem)

    def _roll(self, move: Move) -> None:
        self._advance(self._game, move)

    def _turn_down(self) -> None:
        # A new roll follows only when asked for, since the reader may have dice of their own.
        self._advance(self.game, lambda game: game.choose("reroll"))

    def _step_back(self) -> None:
        self._advance(self.game, Game.undo)

    def _advance(self, before: Game[Trial], move: Move) -> None:
        # All that can fail comes first, so that a failure leaves the tests as they were.
        setup = self._form.value()
        after = move(before)
        if before is not self._game:
            self._finished.pop()
        self._game = after
        if after.next_roll is None:
            self._finished.append(after)
            self._game = self._next_test(setup)
        with self._form.one_change():
            self._form.score.value += after.state.score - before.state.score

    def _next_test(self, setup: Setup) -> Game[Trial]:
        """Its seed comes from its place in the run, so undo cannot fish for better dice."""
        return Game(setup, (self._first_seed + len(self._finished)) % MAX_SEED)

    def _show(self) -> None:
        setup = self._form.value()
        if not self._game.started:
            self._game = self._next_test(setup)
        game = self.game
        result = _result(game)
        self._headline.text = _headline(game, result)
        self._card.value = _card(game, result) if result else ""
        self._prompter.show(self._game)
        self._undo.disabled = not game.started
        self._log.value = self._log_html()
        in_hand = cast("Setup", self._game.setup)
        controls.show(self._waiting, replace(in_hand, score=setup.score) != setup)
        controls.show(self._card, result)
        controls.show(self._reroll, game.choice)
        controls.show(self._log_fold, game.started)
        if result != self.result:
            self.result = result
            self.on_result(result)

    def _log_html(self) -> Html:
        tests = list(enumerate([*self._finished, self._game], start=1))[-_FIGHTS_LOGGED:]
        log = [line._replace(heading=f"Fight {n}") for n, game in tests for line in game.log]
        return log_html(log, newest_first=True)


def roller() -> Roller:
    """Test your luck, with the book's dice or your own."""
    return Roller(TrialForm(rolls=True, names_foe=True))


def _result(game: Game[Trial]) -> Result | None:
    trial, setup = game.state, cast("Setup", game.setup)
    return Result(trial.entry, trial.verdict == LUCKY, setup.foe) if trial.entry else None


def _headline(game: Game[Trial], result: Result | None) -> str:
    trial = game.state
    if not game.started:
        return chances_in_words(TrialOdds(cast("Setup", game.setup)))
    if trial.verdict is None:
        return story.MIDDLE_FACE
    verdict = story.verdict(trial.verdict, game.setup.start.score, trial.score)
    if result:
        voice = result.entry.voice(lucky=result.lucky, foe=result.foe)
        return f"{verdict} {story.named(result.entry)}. {story.outcome(trial.effect, voice)}"
    if trial.misses or trial.turned_down:
        return f"{verdict} {game.latest[-1].text}"
    return verdict if game.ending else f"{verdict} Now roll on the table."


def _card(game: Game[Trial], result: Result) -> Html:
    entry, lucky, foe = result
    throws = (listed(value) for _, value in game.answers if not isinstance(value, str))
    return tag(
        "div",
        tag("p", marked_story(entry, entry.voice(lucky=lucky, foe=foe)), class_="rb-story"),
        small_print(entry),
        tag(
            "p",
            f"You rolled {', then '.join(throws)}. ",
            tag("a", "Find it in the table", href=f"#{anchor(entry)}"),
            class_="rb-hint rb-facts",
        ),
        class_="rb-result",
    )
