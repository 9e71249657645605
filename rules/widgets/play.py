"""The play panel, which serves every system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from ipywidgets import HTML

from rules.core.game import Game, lines
from rules.core.odds import win_chance
from rules.core.prompts import S, Setup
from rules.core.words import percent
from rules.luck.trial import Trial
from rules.widgets import controls
from rules.widgets.advice import Advice, AdviceBox
from rules.widgets.custom import Announcement
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.game_views import log_html
from rules.widgets.luck.before_a_fight import Luck, LuckBox
from rules.widgets.markup import Html, tag
from rules.widgets.pacer import Pacer
from rules.widgets.panel import Panel, problem_line
from rules.widgets.prompter import Move, Prompter

T = TypeVar("T", bound=Setup[Any])
F = TypeVar("F")


class Sequel(NamedTuple, Generic[S]):
    """A way to start the next fight from where the last one left off."""

    label: str
    is_ready: Callable[[S], object]
    setup: Callable[[Any, S], Setup[S]]
    """From the set-up on the form, and the last fight's state."""


@dataclass(frozen=True)
class Staging(Generic[S]):
    """What the play panel needs to know about a system."""

    scene: Callable[[Any, S], Html]
    """Draws how things stand, from the setup and the state."""
    headline: Callable[[Game[S]], str]
    sequel: Sequel[S] | None = None
    recap: bool = False
    """Repeat the last move's result above the buttons, if they are many and hide the log."""
    advice: Advice[S] | None = None
    luck: Luck | None = None


def chance_to_win(wins: tuple[str, ...], verdicts: Mapping[str, str]) -> Callable[[Game[Any]], str]:
    """The headline for a system that can be solved: the chance of `wins`, and then a verdict."""

    def headline(game: Game[Any]) -> str:
        if game.ending:
            return verdicts[game.ending]
        proviso = ", if you fight on" if game.choice and game.choice.usual else ""
        return f"Your chance to win from here is {percent(win_chance(game, *wins))}{proviso}."

    return headline


class _Sitting(NamedTuple, Generic[S]):
    """All that Undo must bring back of a fight that was set aside."""

    game: Game[S]
    plain: Setup[S]
    follows: S | None
    trial: Game[Trial] | None


class Play(Panel, Generic[S]):
    """Roll or type the dice, choose, undo, and see how things stand."""

    def __init__(self, form: Form[T], staging: Staging[S]) -> None:
        super().__init__()
        self._form: Form[Any] = form
        self._staging = staging
        self._follows: S | None = None
        """The state that this fight carries on from, if it is a sequel."""
        self._set_aside: list[_Sitting[S]] = []
        self._move_problem = problem_line()

        self._recap = Announcement(role="log", css_class="rb-recap")
        self._scene, self._log = HTML(), HTML()
        self._waiting = HTML(
            tag("p", "Your new set-up starts with the next fight.", class_="rb-hint")
        )
        controls.show(self._waiting, False)
        self._prompter = Prompter(self._move)
        self._adviser = (
            AdviceBox(staging.advice, Pacer(self._explain), self._try) if staging.advice else None
        )
        self._luck: LuckBox[Setup[S]] | None = staging.luck and LuckBox(
            staging.luck, self._try, partial(Pacer, self._explain), self._follow_form
        )
        self._undo = controls.button("Undo", partial(self._try, self._step_back))
        new_fight = controls.button("New fight", lambda: self._try(lambda: self._start(None)))
        sequel = staging.sequel.label if staging.sequel else ""
        self._sequel = controls.button(
            sequel, lambda: self._try(lambda: self._start(self._game.state))
        )
        form.on_change = partial(self._attempt, self._follow_form)

        self._plain: Setup[S] = form.value()
        """The game's set-up, before any luck."""
        self._show(Game(self._plain))
        set_up = [*form.main, *form.extras]
        last = controls.box("rb-last", self._sequel, self._undo, new_fight)
        self._lay_out(
            *([controls.fold("Set up the fight", *set_up)] if set_up else ()),
            self._problem,
            self._waiting,
            *(self._luck.widgets if self._luck else ()),
            self._scene,
            self._recap,
            self._headline,
            self._prompter.asking,
            self._prompter.dice,
            self._prompter.write_in,
            self._move_problem,
            controls.box("rb-row", self._prompter.options, last),
            *(self._adviser.widgets if self._adviser else ()),
            self._log,
        )

    @property
    def game(self) -> Game[S]:
        """The game on show."""
        return self._game

    def serve(self, explorer: Explorer[F] | None, load: Callable[[F], object]) -> None:
        """Take the fights that an explorer's bench sends. `load` puts one on this panel's form."""

        def begin(fight: F) -> None:
            with self._form.unheard():
                load(fight)
            self._start(None)
            self._explain(None)
            self.reveal()

        if explorer and explorer.bench:
            explorer.bench.play = begin

    @property
    def _trial(self) -> Game[Trial] | None:
        return self._luck.trial if self._luck else None

    def _try(self, action: Callable[[], object]) -> None:
        self._attempt(action, self._move_problem)

    def _move(self, move: Move) -> None:
        self._try(lambda: self._show(move(self._game)))

    def _step_back(self) -> None:
        if self._luck and self._trial and not self._game.started:
            self._luck.step_back()
        elif self._game.started or not self._set_aside:
            self._show(self._game.undo())
        else:
            self._sit(self._set_aside.pop())

    def _setup_after(self, follows: S | None) -> Setup[S]:
        sequel = self._staging.sequel
        setup: Setup[S] = self._form.value()
        return sequel.setup(setup, follows) if sequel and follows else setup

    def _start(self, follows: S | None) -> None:
        """A slip of the thumb must not cost a game, so Undo brings the old one back."""
        plain = self._setup_after(follows)
        if self._game.started or self._trial:
            self._set_aside.append(_Sitting(self._game, self._plain, self._follows, self._trial))
        self._sit(_Sitting(Game(plain), plain, follows, None))
        controls.show(self._waiting, False)

    def _sit(self, sitting: _Sitting[S]) -> None:
        game, self._plain, self._follows, trial = sitting
        if self._luck:
            self._luck.trial = trial
        self._show(game)

    def _follow_form(self) -> None:
        """A new set-up takes effect at once only if no move has been made."""
        game, plain = self._game, self._setup_after(self._follows)
        controls.show(self._waiting, game.started and plain != self._plain)
        if not game.started:
            self._plain = plain
            self._show(Game(self._luck.applied(plain) if self._luck else plain, game.seed))

    def _show(self, game: Game[S]) -> None:
        # All that can fail comes first, so that a failure leaves the game as it was.
        headline = self._staging.headline(game)
        scene = self._staging.scene(game.setup, game.state)

        self._game = game
        self._headline.text = headline
        self._scene.value = scene
        self._recap.text = "\n".join(lines(game.latest)) if self._staging.recap else ""
        self._log.value = log_html(game.log, newest_first=True)
        self._undo.disabled = not (game.started or self._set_aside or self._trial)
        sequel = self._staging.sequel
        controls.show(self._sequel, sequel and sequel.is_ready(game.state))
        if self._luck:
            self._luck.show(self._plain, game)
        if self._luck and self._luck.pending:
            self._prompter.hide()
        else:
            self._prompter.show(game)
        if self._adviser:
            self._adviser.show(game)
