"""The play panel, which serves every system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from ipywidgets import HTML, Button

from rules.core.dice import notation
from rules.core.game import Game
from rules.core.odds import win_chance
from rules.core.prompts import S, Setup
from rules.core.words import percent
from rules.widgets import controls
from rules.widgets.custom import DiceEntry
from rules.widgets.form import Form
from rules.widgets.game_views import log_html
from rules.widgets.markup import Html, tag
from rules.widgets.panel import Panel

T = TypeVar("T", bound=Setup[Any])


@dataclass(frozen=True)
class Staging(Generic[S]):
    """What the play panel needs to know about a system."""

    scene: Callable[[Any, S], Html]
    """Draws how things stand, from the setup and the state."""
    wins: tuple[str, ...]
    """The endings that count as winning."""
    verdicts: Mapping[str, str]
    """A sentence for each ending."""


class Play(Panel, Generic[S]):
    """Roll or type the dice, choose, undo, and see the chance of winning from here."""

    def __init__(self, form: Form[T], staging: Staging[S]) -> None:
        super().__init__()
        self._setup: Callable[[], Setup[S]] = form.value
        self._staging = staging
        self._set_aside: list[Game[S]] = []
        self._option_buttons: dict[tuple[str, str], Button] = {}

        self._scene, self._asking, self._waiting, self._log = HTML(), HTML(), HTML(), HTML()
        self._roll = controls.button("Roll for me", partial(self._move, Game.roll), primary=True)
        self._entry = DiceEntry(lambda typed: self._move(lambda game: game.roll(typed)))
        self._options = controls.box("rb-row")
        self._undo = controls.button("Undo", partial(self._attempt, self._step_back))
        new_fight = controls.button("New fight", partial(self._attempt, self._start_again))
        form.on_change = partial(self._attempt, self._follow_form)

        self._show(Game(form.value()))
        self._lay_out(
            controls.fold("Set up the fight", *form.main, *form.extras),
            self._waiting,
            self._scene,
            self._headline,
            self._asking,
            controls.box("rb-row", self._roll, self._entry),
            self._problem,
            controls.box("rb-row", self._options, controls.box("rb-last", self._undo, new_fight)),
            self._log,
        )

    @property
    def game(self) -> Game[S]:
        """The game on show."""
        return self._game

    def _move(self, move: Callable[[Game[S]], Game[S]]) -> None:
        self._attempt(lambda: self._show(move(self._game)))

    def _step_back(self) -> None:
        if self._game.started or not self._set_aside:
            self._show(self._game.undo())
        else:
            self._show(self._set_aside.pop())

    def _start_again(self) -> None:
        """A slip of the thumb must not cost a game, so Undo brings the old one back."""
        fresh = Game(self._setup())
        if self._game.started:
            self._set_aside.append(self._game)
        self._show(fresh)

    def _follow_form(self) -> None:
        game = self._game
        self._show(game if game.started else Game(self._setup(), game.seed))

    def _show(self, game: Game[S]) -> None:
        # All that can fail comes first, so that a failure leaves the game as it was.
        headline = self._outlook(game)
        scene = self._staging.scene(game.setup, game.state)
        changed = game.setup != self._setup()

        self._game = game
        self._headline.text = headline
        self._scene.value = scene
        self._log.value = log_html(game.log, newest_first=True)
        self._undo.disabled = not (game.started or self._set_aside)
        self._waiting.value = tag("p", "Your new set-up starts with New fight.", class_="rb-hint")
        controls.show(self._waiting, changed)
        self._show_prompt(game)

    def _show_prompt(self, game: Game[S]) -> None:
        roll, choice = game.next_roll, game.choice
        asking = choice.label if choice else "The fight is over."
        if roll:
            asking = f"{roll.label} ({notation(roll.dice)})"
            self._entry.ask_for(roll.dice)
        self._asking.value = tag("p", asking, class_="rb-asking")
        self._roll.disabled = not roll
        controls.show(self._entry, roll)

        # Rolling takes the usual option, so that one needs no button of its own.
        options = dict(choice.options) if choice else {}
        if choice and choice.usual and roll:
            del options[choice.usual]
        self._options.children = [self._option_button(*option) for option in options.items()]

    def _option_button(self, option: str, label: str) -> Button:
        if (option, label) not in self._option_buttons:
            press = partial(self._move, lambda game: game.choose(option))
            self._option_buttons[option, label] = controls.button(label, press)
        return self._option_buttons[option, label]

    def _outlook(self, game: Game[S]) -> str:
        if game.ending:
            return self._staging.verdicts[game.ending]
        chance = percent(win_chance(game, *self._staging.wins))
        proviso = ", if you fight on" if game.choice and game.choice.usual else ""
        return f"Your chance to win from here is {chance}{proviso}."
