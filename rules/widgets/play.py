"""The play panel, which serves every system."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from ipywidgets import HTML

from rules import catalogue
from rules.core.errors import RulesError
from rules.core.game import Game, lines
from rules.core.odds import win_chance
from rules.core.prompts import S, Setup
from rules.core.words import percent
from rules.play.slot import LiveFight, PlaySlot
from rules.storage.games import LiveGame, check_steps
from rules.storage.markdown import log_markdown
from rules.storage.play import FightRecord, PlaySave, campaign, check_run, trimmed
from rules.studies.fight_adapter import FightAdapter
from rules.widgets import controls
from rules.widgets.advice import Advice, AdviceBox
from rules.widgets.custom import Announcement
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.game_views import recent_log
from rules.widgets.listeners import Listeners
from rules.widgets.markup import Html, tag
from rules.widgets.panel import Panel, problem_line
from rules.widgets.prompt_controls import GameAction, PromptControls
from rules.widgets.sliced_task import SlicedTask

T = TypeVar("T", bound=Setup[Any])
F = TypeVar("F")

_WAITING = "This fight keeps its rulings and scores. The new set-up starts with the next fight."


class Sequel(NamedTuple, Generic[S]):
    """A way to start the next fight from where the last one left off."""

    label: str
    is_ready: Callable[[Game[S]], object]


@dataclass(frozen=True)
class PlayView(Generic[S]):
    """What the play panel needs to know about a system."""

    scene: Callable[[Any, Game[S]], Html]
    """Draws how things stand, from the setup and the game."""
    headline: Callable[[Game[S]], str]
    sequel: Sequel[S] | None = None
    recap: bool = False
    """Repeat the last move's result above the buttons, if they are many and hide the log."""
    advice: Advice[S] | None = None
    adapter: FightAdapter[Any] | None = None
    """With it, the reader can ask whether a test of luck is worth it."""
    opening: Callable[[Any], str] = lambda _setup: ""
    """Who is fighting, to head a log."""


def chance_to_win(wins: tuple[str, ...], verdicts: Mapping[str, str]) -> Callable[[Game[Any]], str]:
    """The headline for a system that can be solved: the chance of `wins`, and then a verdict."""

    def headline(game: Game[Any]) -> str:
        if game.ending:
            return verdicts[game.ending]
        proviso = ", if you fight on" if game.choice and game.choice.usual else ""
        return f"Your chance to win from here is {percent(win_chance(game, *wins))}{proviso}."

    return headline


class Play(Panel, Generic[S]):
    """Roll or type the dice, choose, undo, and see how things stand."""

    def __init__(self, form: Form[T], staging: PlayView[S], slot: PlaySlot[Any]) -> None:
        super().__init__(undo_label="Undo this change")
        self._form: Form[Any] = form
        self._staging, self._slot = staging, slot
        self._earlier: list[FightRecord[Any]] = []
        self._parked: list[LiveFight] = []
        """The last few of those, live. Ones from a save are not played again until wanted."""
        self._move_problem = problem_line()

        self._recap = Announcement(role="log", css_class="rb-recap")
        self._replaced = Announcement(role="status", css_class="rb-replaced rb-floating")
        self._scene, self._log = HTML(), HTML()
        self._waiting = HTML(tag("p", _WAITING, class_="rb-hint"))
        self._prompt = PromptControls(self._move)
        self._adviser = (
            AdviceBox(staging.advice, SlicedTask(self._explain), self._try)
            if staging.advice
            else None
        )
        self._luck = slot.luck_adapter and catalogue.addon("addon").LuckBox(
            (slot.luck_adapter, staging.adapter),
            form,
            self._try,
            partial(SlicedTask, self._explain),
            self._take_luck,
        )
        self._undo = controls.button("Undo", partial(self._try, self._step_back))
        new_fight = controls.button("New fight", lambda: self._try(lambda: self._start(None)))
        sequel = staging.sequel.label if staging.sequel else ""
        self._sequel = controls.button(sequel, partial(self._try, self._follow_on))
        self._download = controls.button("Download the log", partial(self._try, self._export))
        self._followers = Listeners()
        form.on_change = partial(self._form_changed, self._follow_form)

        self._show(self._fresh(None))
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
            self._prompt.asking,
            self._prompt.dice,
            self._prompt.write_in,
            self._move_problem,
            controls.box("rb-row", self._prompt.options, last),
            self._replaced,
            *(self._adviser.widgets if self._adviser else ()),
            self._log,
            self._download,
        )
        own = self._keep_form(form, slot, self._sitting, self._resume)
        own.for_link = lambda sitting: PlaySave(sitting.form, campaign(sitting.fights))

    @property
    def game(self) -> Game[S]:
        """The game on show."""
        return self._hand.game

    def serve(
        self, explorer: Explorer[F] | None, load: Callable[[F], object], *, has_hero: bool = False
    ) -> None:
        """Take the fights that an explorer's bench sends. `load` puts one on this panel's form.

        If the form `has_hero`, the bench is told of one that the reader sets up here.
        """
        if not (explorer and (bench := explorer.bench)):
            return
        not_theirs = [self._form.accepted().hero] if has_hero else []

        def begin(fight: Any) -> None:  # noqa: ANN401
            if has_hero and fight.hero != bench.players_hero:
                not_theirs[1:] = [fight.hero]
            self._take_sized(partial(load, fight))

        def tell_of_hero() -> None:
            hero = self._form.accepted().hero
            bench.players_hero = None if hero in not_theirs else hero
            bench.players_followers.tell()

        bench.play = begin
        if has_hero:
            self._followers.follow(tell_of_hero)

    def _take_sized(self, load: Callable[[], object]) -> None:
        before = self._form.snapshot()
        with self._form.unheard():
            load()
        old, hand = self._hand, self._fresh(None)._replace(sized=True)
        if old.sized and not old.steps:  # Trying offer after offer must push nothing out of a save.
            self._show(hand)
        else:
            self._show(hand, [*self._earlier, replace(old.record(), replaced=before)])
            self._parked.append(old)
        self._attempt(self._followers.tell)
        self.reveal()

    def _try(self, action: Callable[[], object]) -> None:
        self._attempt(action, self._move_problem)

    def _move(self, move: GameAction) -> None:
        def make() -> None:
            hand = self._hand._replace(game=move(self.game))
            before = campaign(self._earlier) if hand.after is not None else ()
            check_steps(hand.steps + sum(fight.steps for fight in before))
            self._show(hand)

        self._try(make)

    def _step_back(self) -> None:
        hand = self._hand
        if hand.luck and not hand.game.started:
            test, trial = hand.luck
            self._take_luck(LiveGame(test, trial.undo()) if trial.started else None)
        elif hand.game.started or not self._earlier:
            self._show(hand._replace(game=hand.game.undo()))
        else:
            hand = self._parked.pop() if self._parked else self._slot.resume(self._earlier)
            *earlier, last = self._earlier
            self._show(hand, earlier)
            if last.replaced:
                self._form.put_back(last.replaced)

    def _fresh(
        self, after: S | None, luck: LiveGame[Any] | None = None, seed: int | None = None
    ) -> LiveFight:
        """A fight from the form."""
        recipe = self._form.record()
        return LiveFight(recipe, Game(self._slot.setup(recipe, after, luck), seed), after, luck)

    def _renewed(self, luck: LiveGame[Any] | None) -> LiveFight:
        """The fight in hand, which has not begun, as the form now has it."""
        old = self._hand
        hand = self._fresh(old.after, luck, old.game.seed)
        return hand._replace(sized=old.sized and hand.recipe == old.recipe)

    def _follow_on(self) -> None:
        if self._staging.sequel and self._staging.sequel.is_ready(self.game):
            self._start(self.game.state)

    def _start(self, after: S | None) -> None:
        """A slip of the thumb must not cost a game, so Undo brings the old one back."""
        hand, old = self._fresh(after), [self._hand] if self.game.started or self._hand.luck else []
        earlier = [*self._earlier, *(each.record() for each in old)]
        check_run(campaign([*earlier, hand.record()]))
        self._show(hand, earlier)
        self._parked += old

    def _take_luck(self, luck: LiveGame[Any] | None) -> None:
        if self.game.started:
            raise RulesError("The fight has begun, so it is too late for luck.")
        self._show(self._renewed(luck))
        if self._luck and luck:
            self._luck.carry_score(luck)

    def _follow_form(self) -> None:
        """A new set-up takes effect at once only if no move has been made."""
        self._followers.tell()
        if self.game.started:
            self._form.record()  # It may be refused.
            self._show_waiting()
        else:
            self._show(self._renewed(self._hand.luck))

    def _sitting(self) -> PlaySave[Any]:
        fights = trimmed([*self._earlier, self._hand.record()])
        return PlaySave(
            self._form.accepted(), fights, bool(self._adviser and self._adviser.tick.value)
        )

    def _resume(self, sitting: PlaySave[Any]) -> None:
        hand = self._slot.resume(sitting.fights)
        self._form.restore(sitting.form)
        if self._luck and (tests := [fight.luck for fight in sitting.fights if fight.luck]):
            self._luck.restore(tests[-1].resume())
        self._show(hand, list(sitting.fights[:-1]))
        self._parked = []
        if self._adviser:
            self._adviser.tick.value = sitting.advice

    def _export(self) -> None:
        recipe, game, _, luck, _ = self._hand
        log = (*(luck.game.log if luck else ()), *game.log)
        title, opening = self._slot.title, self._staging.opening(game.setup)
        self._download_log(log_markdown(title, opening, log, getattr(recipe, "rulings", None)))

    def _show_waiting(self) -> None:
        now, coming, plain = self._hand.recipe, self._form.accepted(), self._slot.plain
        controls.show(self._waiting, now != coming and plain(now, None) != plain(coming, None))

    def _show(self, hand: LiveFight, earlier: list[FightRecord[Any]] | None = None) -> None:
        # All that can fail comes first, so that a failure leaves the game as it was.
        game = hand.game
        headline = self._staging.headline(game)
        scene = self._staging.scene(game.setup, game)

        self._hand, self._earlier = hand, self._earlier if earlier is None else earlier
        if hand.luck and hand.luck.game.next_roll:
            self._prompt.hide()
        else:
            self._prompt.show(game)
        self._headline.text = headline
        self._scene.value = scene
        self._recap.text = "\n".join(lines(game.latest)) if self._staging.recap else ""
        self._replaced.text = _what_was_replaced(hand, self._earlier)
        self._log.value = recent_log(game)
        self._undo.disabled = not (game.started or self._earlier or hand.luck)
        sequel = self._staging.sequel
        controls.show(self._sequel, sequel and sequel.is_ready(game))
        controls.show(self._download, game.started)
        self._show_waiting()
        if self._luck:
            self._luck.show(partial(self._slot.plain, hand.recipe, hand.after), game, hand.luck)
        if self._adviser:
            self._adviser.show(game, unasked=hand.sized and not game.started)


def _what_was_replaced(hand: LiveFight, earlier: Sequence[FightRecord[Any]]) -> str:
    """Until the new fight's first move."""
    if hand.steps or hand.luck or not earlier:
        return ""
    if hand.after is not None:
        return "This is the next fight. Undo goes back to the end of the last one."
    last = earlier[-1]
    if not last.replaced:
        return "This is a new fight. Undo brings back the one that you were playing."
    hero = getattr(hand.recipe, "hero", None)
    but = ", all but your hero" if hero and hero == last.replaced.value.hero else ""
    back = "the old one, and the fight that you were playing" if last.steps else "the old one"
    return f"The sizer's offer has replaced your set-up{but}. Undo brings back {back}."
