"""Testing your luck before one fight after another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from ipywidgets import HTML

from rules.core.game import MAX_SEED, Game
from rules.core.game import Entry as Line
from rules.core.words import listed
from rules.luck import Entry, story
from rules.luck.addon.form import TrialForm
from rules.luck.panels.entries import anchor, marked_story, small_print
from rules.luck.panels.outputs import chances_in_words
from rules.luck.saves import ROLLER, TESTS_KEPT, RollerSave, TestRecord
from rules.luck.trial import KEEP_OR_REROLL, Setup, Trial
from rules.luck.trial_odds import TrialOdds
from rules.luck_effects.effect import LUCKY
from rules.storage.games import LiveGame
from rules.storage.markdown import log_markdown
from rules.widgets import controls
from rules.widgets.game_views import log_html
from rules.widgets.markup import Html, tag
from rules.widgets.panel import Panel, problem_line
from rules.widgets.prompt_controls import GameAction, PromptControls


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
        self._finished: list[LiveGame[TestRecord]] = []
        self._forgotten = 0
        """Tests that came before those, and were not stored."""
        self._hand = LiveGame(form.record(), Game(form.value()))
        self._first_seed = self._game.seed

        self._move_problem = problem_line()
        self._prompt = PromptControls(lambda move: self._try(partial(self._roll, move)))
        self._card, self._log = HTML(), HTML()
        self._waiting = HTML(tag("p", "Your changes start with the next test.", class_="rb-hint"))
        self._reroll = controls.button(
            KEEP_OR_REROLL.options["reroll"], partial(self._try, self._turn_down)
        )
        self._undo = controls.button("Undo", partial(self._try, self._step_back))
        self._log_fold = controls.fold(
            "The log",
            self._log,
            controls.button("Download the log", partial(self._try, self._export)),
        )
        form.on_change = partial(self._attempt, self._show)

        self._show()
        self._lay_out(
            *form.main,
            *form.extras,
            self._problem,
            self._waiting,
            self._prompt.asking,
            self._prompt.dice,
            self._move_problem,
            self._headline,
            self._card,
            controls.box("rb-row", self._reroll, controls.box("rb-last", self._undo)),
            self._log_fold,
        )
        self._keep_form(form, ROLLER, self._tests, self._resume)

    @property
    def game(self) -> Game[Trial]:
        """The test on show: the one in hand, or else the last."""
        return self._game if self._game.started or not self._finished else self._finished[-1].game

    @property
    def _game(self) -> Game[Trial]:
        return self._hand.game

    def _try(self, action: Callable[[], object]) -> None:
        self._attempt(action, self._move_problem)

    def _roll(self, move: GameAction) -> None:
        self._advance(self._game, move)

    def _turn_down(self) -> None:
        # A new roll follows only when asked for, since the reader may have dice of their own.
        self._advance(self.game, lambda game: game.choose("reroll"))

    def _step_back(self) -> None:
        self._advance(self.game, Game.undo)

    def _advance(self, before: Game[Trial], move: GameAction) -> None:
        # All that can fail comes first, so that a failure leaves the tests as they were.
        coming = self._next_test(ahead=before is self._game)
        after = move(before)
        test, _ = self._hand if before is self._game else self._finished.pop()
        self._hand = LiveGame(test, after)
        if after.next_roll is None:
            self._finished.append(self._hand)
            self._hand = coming
        with self._form.one_change():
            self._form.score.value += after.state.score - before.state.score

    def _next_test(self, *, ahead: bool = False) -> LiveGame[TestRecord]:
        """Its seed comes from its place in the run, so undo cannot fish for better dice."""
        test, seed = self._form.record(), self._first_seed + len(self._finished) + ahead
        return LiveGame(test, Game(test.setup(), seed % MAX_SEED))

    def _tests(self) -> RollerSave:
        return RollerSave.of(self._form.accepted(), self._forgotten, [*self._finished, self._hand])

    def _resume(self, tests: RollerSave) -> None:
        *finished, hand = tests.games()
        self._form.restore(tests.form)
        self._finished, self._hand, self._forgotten = finished, hand, tests.before
        self._first_seed = hand.game.seed - len(finished)

    def _export(self) -> None:
        self._download_log(log_markdown(ROLLER.title, "", self._lines(), self._hand.recipe.rulings))

    def _show(self) -> None:
        coming = self._next_test()
        if not self._game.started:
            self._hand = coming
        game = self.game
        result = _result(game)
        self._headline.text = _headline(game, result)
        self._card.value = _card(game, result) if result else ""
        self._prompt.show(self._game)
        self._undo.disabled = not game.started
        self._log.value = log_html(self._lines(TESTS_KEPT), newest_first=True)
        in_hand = replace(self._hand.recipe, score=coming.recipe.score)
        controls.show(self._waiting, in_hand != coming.recipe)
        controls.show(self._card, result)
        controls.show(self._reroll, game.choice and "reroll" in game.choice.options)
        controls.show(self._log_fold, game.started)
        if result != self.result:
            self.result = result
            self.on_result(result)

    def _lines(self, last: int = 0) -> list[Line]:
        tests = list(enumerate([*self._finished, self._hand], start=self._forgotten + 1))[-last:]
        return [line._replace(heading=f"Fight {n}") for n, test in tests for line in test.game.log]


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
