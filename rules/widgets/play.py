"""The play panel, which serves every system."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from ipywidgets import HTML

from rules import catalogue
from rules.core.game import Game, lines
from rules.core.prompts import S, Setup
from rules.play.session import GameAction, PlaySession
from rules.play.slot import PlaySlot
from rules.storage.games import LiveGame
from rules.storage.markdown import log_markdown
from rules.storage.play import PlaySave
from rules.widgets import controls
from rules.widgets.advice import AdviceBox
from rules.widgets.bench_link import SizerLink
from rules.widgets.custom import Announcement
from rules.widgets.form import Form
from rules.widgets.game_views import recent_log
from rules.widgets.markup import tag
from rules.widgets.panel import Panel, problem_line
from rules.widgets.play_view import PlayView
from rules.widgets.prompt_controls import PromptControls

T = TypeVar("T", bound=Setup[Any])

_WAITING = "This fight has begun, so your changes will apply from the next fight."


class Play(Panel[PlaySession], Generic[S]):
    """Roll or type the dice, choose, undo, and see how things stand."""

    def __init__(
        self,
        form: Form[T],
        view: PlayView[S],
        slot: PlaySlot[Any],
        sizer: SizerLink[Any] | None = None,
    ) -> None:
        super().__init__(PlaySession.start(slot, form.record()), form, "Undo this change")
        self._form: Form[Any] = form
        self._view, self._slot, self._sizer = view, slot, sizer
        self._move_problem = problem_line()

        self._recap = Announcement(role="log", css_class="rb-recap")
        self._replaced = Announcement(role="status", css_class="rb-replaced rb-floating")
        self._scene, self._log = HTML(), HTML()
        self._waiting = HTML(tag("p", _WAITING, class_="rb-hint"))
        self._prompt = PromptControls(self._move)
        run = partial(self._run, where=self._move_problem)
        self._adviser = AdviceBox(view.advice, form, self._new_task(), run) if view.advice else None
        self._luck: Any = None
        if slot.luck_adapter:
            self._luck = catalogue.addon("addon").LuckBox(
                (slot.luck_adapter, view.adapter), form, self._test_luck, run, self._new_task
            )
        self._undo = controls.button("Undo", partial(self._press, self._undone))
        new_fight = controls.button("New fight", partial(self._press, self._new_fight))
        sequel = view.sequel.label if view.sequel else ""
        self._sequel = controls.button(sequel, partial(self._press, self._next_fight))
        self._download = controls.button("Download the log", partial(run, self._export))

        self._draw(self._state)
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
            slot=slot,
        )
        if sizer:
            offer = sizer.page.offer
            self._bridge.on_link(offer, lambda sent: self._take_offer(sent.form.setup()))
        if sizer and sizer.bench:
            sizer.bench.play_requested.add(self._take_offer)

    @property
    def game(self) -> Game[S]:
        """The game on show."""
        return self._state.fight.game

    def _press(self, action: Callable[[PlaySession], PlaySession]) -> None:
        self._apply(action, self._move_problem)

    def _move(self, move: GameAction) -> None:
        self._press(lambda session: session.after_move(move))

    def _test_luck(self, next_stage: Callable[[], LiveGame[Any]]) -> None:
        self._press(lambda session: session.with_luck(self._form.record(), next_stage()))

    def _new_fight(self, session: PlaySession) -> PlaySession:
        return session.next_fight(self._form.record())

    def _next_fight(self, session: PlaySession) -> PlaySession:
        if self._view.sequel and self._view.sequel.is_ready(self.game):
            return session.next_fight(self._form.record(), after=self.game.state)
        return session

    def _undone(self, session: PlaySession) -> PlaySession:
        before = session.undone(self._form.accepted())
        if len(before.earlier) < len(session.earlier) and (set_up := session.earlier[-1].replaced):
            with self._form.quietly():
                self._form.put_back(set_up)
        return before

    def _with_inputs(self, session: PlaySession) -> PlaySession:
        """A new set-up takes effect at once only if no move has been made."""
        recipe, fight = self._form.record(), session.fight
        if fight.game.started:
            return session
        is_untested = fight.luck and not fight.luck.game.started
        return session.with_luck(recipe, self._luck.new_test() if is_untested else fight.luck)

    def _draw(self, state: PlaySession) -> None:
        fight, game, view = state.fight, state.fight.game, self._view
        self._headline.text, self._scene.value = view.headline(game), view.scene(game.setup, game)
        if fight.luck and fight.luck.game.next_roll:
            self._prompt.hide()
        else:
            self._prompt.show(game)
        self._recap.text = "\n".join(lines(game.latest)) if view.recap else ""
        self._replaced.text = _what_was_replaced(state)
        self._log.value = recent_log(game)
        self._undo.disabled = not (game.started or state.earlier or fight.luck)
        controls.show(self._sequel, view.sequel and view.sequel.is_ready(game))
        controls.show(self._download, game.started)
        now, coming, plain = fight.recipe, self._form.accepted(), self._slot.plain
        controls.show(self._waiting, now != coming and plain(now, None) != plain(coming, None))
        if self._luck:
            self._luck.show(partial(plain, fight.recipe, fight.after), game, fight.luck)
        if self._adviser:
            self._adviser.show(game, unasked=fight.sized and not game.started)

    def _record(self) -> PlaySave[Any]:
        wants_advice = bool(self._adviser and self._adviser.tick.value)
        return PlaySave(self._form.accepted(), self._state.record(), wants_advice)

    def _restore(self, record: PlaySave[Any]) -> None:
        session = PlaySession.resume(self._slot, record.fights)
        self._form.restore(record.form)
        if self._luck and (tests := [fight.luck for fight in record.fights if fight.luck]):
            self._luck.restore(tests[-1].resume())
        if self._adviser:
            self._adviser.tick.value = record.advice
        self._show(session)

    def _export(self) -> None:
        recipe, game, _, luck, _ = self._state.fight
        log = (*(luck.game.log if luck else ()), *game.log)
        title, opening = self._slot.title, self._view.opening(game.setup)
        self._download_log(log_markdown(title, opening, log, getattr(recipe, "rulings", None)))

    def _take_offer(self, fight: Any) -> None:  # noqa: ANN401 - each system has its own kind.
        assert self._sizer
        set_up = self._form.snapshot()
        with self._form.quietly():
            self._sizer.load(fight)
        self._apply(lambda session: session.sized_fight(self._form.record(), set_up))
        self.reveal()

    def _show(self, state: PlaySession) -> None:
        super()._show(state)
        if self._sizer and self._sizer.bench:
            self._sizer.bench.set_players_hero(self._sizer.page.players_hero(self._record()))


def _what_was_replaced(session: PlaySession) -> str:
    """Until the new fight's first move."""
    fight = session.fight
    if fight.steps or fight.luck or not session.earlier:
        return ""
    if fight.after is not None:
        return "This is the next fight. Undo goes back to the end of the last one."
    last = session.earlier[-1]
    if not last.replaced:
        return "This is a new fight. Undo brings back the one that you were playing."
    hero = getattr(fight.recipe, "hero", None)
    but = ", except for your hero" if hero and hero == last.replaced.value.hero else ""
    back = "the old one, and the fight that you were playing" if last.steps else "the old one"
    return f"The suggested fight has replaced your set-up{but}. Undo brings back {back}."
