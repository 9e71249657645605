"""The play panel: it joins a campaign to the views of it, and saves it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from ipywidgets import HTML

from rules import catalogue
from rules.core.game import Game
from rules.core.prompts import S, Setup
from rules.play.fight import LiveFight
from rules.play.session import GameAction, PlaySession
from rules.play.slot import PlaySlot
from rules.storage.games import LiveGame
from rules.storage.journal import fullness
from rules.storage.markdown import journal_markdown
from rules.storage.play import Edit, PlaySave
from rules.storage.slot import SetAside, Slot
from rules.widgets import controls, screen
from rules.widgets.advice import AdviceBox
from rules.widgets.bench_link import SizerLink
from rules.widgets.form import Form
from rules.widgets.markup import tag
from rules.widgets.panel import Panel
from rules.widgets.play import heroes
from rules.widgets.play.campaigns_view import CampaignsView, Services
from rules.widgets.play.change_view import ChangeView, Subject
from rules.widgets.play.fight_view import FightView, Shortcut
from rules.widgets.play.help import instructions
from rules.widgets.play.journal_view import JournalView, file_name, pages
from rules.widgets.play.preferences import PreferenceControls
from rules.widgets.play_view import PlayView
from rules.widgets.saving.panel_save import AS_IT_IS, PanelSave
from rules.widgets.screen import MAIN, Screen
from rules.widgets.undo import UndoStep

T = TypeVar("T", bound=Setup[Any])
Action = Callable[[PlaySession], PlaySession]

_WAITING = "This fight has begun, so your changes will apply from the next fight."
_NEARLY_FULL = 0.9


class Play(Panel[PlaySession], Generic[S]):
    """Fight after fight, with the book's dice or your own, for any number of heroes."""

    def __init__(
        self,
        form: Form[T],
        view: PlayView[S],
        slot: PlaySlot[Any],
        sizer: SizerLink[Any] | None = None,
    ) -> None:
        super().__init__(PlaySession.start(slot, form.record()), form, "Undo this change")
        self.add_class("rb-screen")
        self._form: Form[Any] = form
        self._view, self._slot, self._sizer, self._usual = view, slot, sizer, form.record()
        self._preferences = PreferenceControls(view.autoplay, form, lambda: self._apply(_same))
        self._adviser = None
        if view.advice:
            self._adviser = AdviceBox(view.advice, form, self._new_task(), self._run)
        self._luck: Any = None
        if slot.luck_adapter:
            self._luck = catalogue.addon("addon").LuckBox(
                (slot.luck_adapter, view.adapter), form, self._test_luck, self._run, self._new_task
            )
        self._save = PanelSave(slot, form, self._record, self._restore, self._describe)
        self._save.aside_is_under = slot.adapter.plural.title()
        self._build_views()
        form.copied.add(lambda: heroes.keep_identity(form, self._my_hero, self._state.fight))
        if sizer:
            offer = sizer.page.offer
            self._bridge.on_link(offer, lambda sent: self._take_offer(sent.form.setup()))
        if sizer and sizer.bench:
            sizer.bench.play_requested.add(self._take_offer)

    @property
    def game(self) -> Game[S]:
        """The game on show."""
        return self._state.fight.game

    def _build_views(self) -> None:
        form, view, adapter = self._form, self._view, self._slot.adapter
        self._fight = FightView(view, self._headline, self._move, partial(self._press, self._undo))
        self._change = ChangeView(view.newcomers, self._edit_and_return)
        self._journal = JournalView(
            lambda text: self._edit(Edit("note", text=text)),
            partial(self._run, self._export),
            self._empty_journal,
        )
        self._campaigns = CampaignsView(
            self._slot,
            self._save,
            self._blank,
            Services(self._run, self._download, self._undo_bar.add),
        )
        self._waiting = HTML(tag("p", _WAITING, class_="rb-hint"))
        self._healed = controls.button(
            "New fight, fully healed", partial(self._new_fight, healed=True)
        )
        self._begin = controls.button("New fight", self._new_fight)
        back = controls.button("Go to the fight", partial(self._open, MAIN), primary=True)
        set_up = (
            self._waiting,
            *form.main,
            *form.extras,
            *self._preferences.widgets,
            *([self._adviser.tick] if self._adviser else ()),
        )
        luck, offers = (self._luck.notes, self._luck.offers) if self._luck else ((), ())
        advice = self._adviser.notes if self._adviser else ()
        views = {
            (MAIN, "Fight"): self._fight.laid_out(luck, advice, offers),
            ("set-up", "Set up"): screen.view(
                "set-up",
                controls.box("rb-stack", *set_up),
                controls.box("rb-row", back, self._begin, self._healed),
            ),
            ("change", "Change"): screen.view("change", self._change.widget),
            ("journal", "Journal"): screen.view("journal", self._journal.widget),
            ("campaigns", adapter.plural.title()): screen.view("campaigns", self._campaigns.widget),
            ("help", "Help"): screen.view("help", HTML(instructions(view, adapter))),
        }
        if adapter.fighter_kind is None:
            del views["change", "Change"]
        self._screen = Screen(
            dict(views.keys()), view.terms, lambda key: self._open("change", ("change", key))
        )
        self._screen.observe(lambda _change: self._draw_open_view(self._state), "view")
        self._draw(self._state)
        self._lay_out(self._screen, self._problem, *views.values(), slot=self._slot)

    # Actions

    def _press(self, action: Action) -> bool:
        """Says whether it was taken."""
        before = self._state

        def act(session: PlaySession) -> PlaySession:
            after = action(session)
            heroes.follow_edit(self._form, session.fight, after.fight)
            return after

        self._apply(act)
        return self._state is not before

    def _move(self, move: GameAction) -> None:
        fight, preferences = self._state.fight, self._preferences.value()
        if fight.luck and fight.awaits_luck:
            test, trial = fight.luck
            self._test_luck(lambda: LiveGame(test, move(trial)))
        else:
            follow_up = self._view.autoplay.follow_up
            self._press(lambda now: now.after_move(lambda game: follow_up(move(game), preferences)))

    def _test_luck(self, next_stage: Callable[[], LiveGame[Any]]) -> None:
        self._press(lambda session: session.set_up(self._form.record(), next_stage()))

    def _edit(self, edit: Edit) -> bool:
        return self._press(lambda session: session.with_edit(edit))

    def _edit_and_return(self, edit: Edit) -> None:
        if self._edit(edit):
            self._open(MAIN)

    def _new_fight(self, *, healed: bool = False) -> None:
        if self._press(lambda session: session.next_fight(self._form.record(), healed=healed)):
            self._open(MAIN)

    def _undo(self, session: PlaySession) -> PlaySession:
        before = session.undone(self._form.accepted())
        if len(before.earlier) < len(session.earlier):
            fight = before.fight
            with self._form.quietly():
                if set_up := session.earlier[-1].replaced:
                    self._form.put_back(set_up)
                elif not fight.has_begun:
                    self._form.restore(heroes.as_edited(fight))
        return before

    def _with_inputs(self, session: PlaySession) -> PlaySession:
        """A new set-up takes effect at once only if the fight has not begun."""
        recipe, fight = self._form.record(), session.fight
        is_untested = fight.luck and not fight.luck.game.started
        if fight.has_begun or (recipe == fight.recipe and not is_untested):
            return session
        return session.set_up(recipe, self._luck.new_test() if is_untested else fight.luck)

    def _take_offer(self, fight: Any) -> None:  # noqa: ANN401 - each system has its own kind.
        """A campaign with a journal is never given another hero, so that needs one of its own."""
        assert self._sizer
        set_up, mine = self._form.snapshot(), self._my_hero
        with self._form.quietly():
            self._sizer.load(fight)
            is_mine = heroes.keep_identity(self._form, mine, self._state.fight)
            recipe = self._form.record()
            is_apart = any(each.in_journal and not each.sized for each in self._state.earlier)
            if is_apart := is_apart and not is_mine:
                self._form.put_back(set_up)
        if is_apart:
            sized = replace(self._slot.new_fight(recipe), sized=True)
            campaign = SetAside("", PlaySave(recipe, (sized.record(),)), AS_IT_IS)
            self._run(lambda: self._campaigns.start_another(campaign, "Suggested fight"))
        else:
            self._apply(lambda session: session.sized_fight(recipe, set_up, healed=not is_mine))
        self._open(MAIN)
        self.reveal()

    def _empty_journal(self) -> None:
        def write(journal: tuple[str, ...]) -> None:
            self._apply(lambda now: replace(now, journal=(*journal, *now.journal)))

        old = self._state.journal
        self._apply(PlaySession.without_journal)
        words = "The journal has been emptied, but for the fight in hand."
        self._undo_bar.add(UndoStep(words, old, lambda: None, write, can_redo=False))

    def _export(self) -> None:
        name, session = self._campaigns.name, self._state
        markdown = journal_markdown(name, session.standing().words, pages(session))
        self._download(file_name(name, "md"), "text/markdown", markdown)

    def _download(self, name: str, media_type: str, text: str) -> None:
        self._bridge.download(name, media_type, text)

    def _open(self, view: str, subject: Subject | None = None) -> None:
        self._screen.view = view
        if subject:
            self._change.show(self._state.fight, subject)

    # Drawing

    def _draw(self, state: PlaySession) -> None:
        fight, game = state.fight, state.fight.game
        self._fight.show(fight, _what_was_replaced(state))
        self._ask(state)
        self._fight.undo.disabled = not (game.started or state.earlier or fight.luck)
        now, coming, plain = fight.recipe, self._form.accepted(), self._slot.plain
        controls.show(
            self._waiting, fight.has_begun and now != coming and plain(now) != plain(coming)
        )
        controls.show(self._begin, fight.has_begun or fight.luck)
        controls.show(self._healed, fight.adapter.carried(game))
        if self._luck:
            self._luck.show(partial(self._as_it_stands, fight), fight)
        if self._adviser:
            self._adviser.show(game, unasked=fight.sized and not game.started)
        self._screen.in_a_fight = fight.has_begun and not fight.is_over
        self._screen.has_work = state.has_history
        self._draw_open_view(state)

    def _ask(self, session: PlaySession) -> None:
        fight, preferences = session.fight, self._preferences.value()
        self._fight.prompt.unfold_entry(preferences.own_dice)
        if fight.luck and fight.awaits_luck:
            self._fight.ask(fight.luck.game, None, ())
            return
        next_move = self._view.autoplay.next_move(fight.game, preferences)
        shortcuts, game = list(self._shortcuts(fight)), fight.game
        healed = fight.is_over and bool(session.why_not_on(self._form.accepted()))
        label = "Try again, fully healed" if healed else "Next fight"
        go_on = label, partial(self._new_fight, healed=healed)
        # Where the rules go on after a fight, as with healing, the reader may skip that.
        if next_move and fight.is_over and not (game.next_roll or game.position.given):
            shortcuts.append(go_on)
        self._fight.ask(game, next_move, shortcuts)
        if next_move is None:
            self._fight.prompt.offer(*go_on)

    def _shortcuts(self, fight: LiveFight) -> Iterator[Shortcut]:
        rests = fight.adapter.rests(fight.game) if fight.can_rest else ()
        if fight.is_over:
            for rest in rests:
                ask = partial(self._open, "change", ("rest", rest.id))
                yield rest.label, ask if rest.scores else partial(self._edit, Edit("rest", rest.id))
        elif not fight.has_begun:
            if self._form.main:
                yield "Set up the fight", partial(self._open, "set-up")
            if rests and fight.adapter.carried(fight.game):
                yield "Rest first", partial(self._open, "change", ("rest", rests[0].id))

    def _draw_open_view(self, state: PlaySession) -> None:
        """The others wait until they are opened, so that a move costs no more for them."""
        match self._screen.view:
            case "change":
                self._change.show(state.fight)
            case "journal":
                self._journal.show(state, self._campaigns.name)
            case "campaigns":
                self._campaigns.show()

    def _as_it_stands(self, fight: LiveFight) -> object:
        """The set-up without its luck, and with a hero who has only what is left."""
        plain: Any = self._slot.plain(fight.recipe, fight.carried)
        hero = fight.adapter.hero_now(fight.game)
        return replace(plain, hero=hero) if hero else plain

    @property
    def _my_hero(self) -> Any:  # noqa: ANN401 - each system has its own kind.
        return getattr(self._save.last_value.form, "hero", None)

    # Saving

    def _save_in(self, _slot: Slot[Any]) -> PanelSave[Any]:
        return self._save

    def _record(self) -> PlaySave[Any]:
        session = self._state
        return PlaySave(
            self._form.accepted(),
            session.record(),
            bool(self._adviser and self._adviser.tick.value),
            session.name,
            session.journal,
            self._preferences.value(),
            session.standing(),
        )

    def _blank(self) -> PlaySave[Any]:
        fights = PlaySession.start(self._slot, self._usual).record()
        return PlaySave(self._usual, fights, preferences=self._preferences.value())

    def _restore(self, record: PlaySave[Any]) -> None:
        session = PlaySession.resume(self._slot, record)
        self._form.restore(record.form)
        self._preferences.load(record.preferences)
        if self._luck and (tests := [fight.luck for fight in record.fights if fight.luck]):
            self._luck.restore(tests[-1].resume())
        if self._adviser:
            self._adviser.tick.value = record.advice
        self._state = session  # The form reports the update, and so it is drawn once.

    def _show(self, state: PlaySession) -> None:
        super()._show(state)
        if self._sizer and self._sizer.bench:
            self._sizer.bench.set_players_hero(self._sizer.page.players_hero(self._record()))


def _same(session: PlaySession) -> PlaySession:
    return session


def _what_was_replaced(session: PlaySession) -> str:
    """Until the new fight's first move."""
    fight, last = session.fight, session.earlier[-1] if session.earlier else None
    if fullness(session.journal) > _NEARLY_FULL:
        return "The journal is nearly full. Export it, then empty it to make room."
    if not last:
        return fight.adapter.opening(fight.game.setup, fight.game.state)
    if not last.replaced:
        return "This is a new fight. Undo goes back to the last one."
    hero = getattr(fight.recipe, "hero", None)
    but = ", except for your hero" if hero and hero == last.replaced.value.hero else ""
    back = "the old one, and the fight that you were playing" if last.steps else "the old one"
    return f"The suggested fight has replaced your set-up{but}. Undo brings back {back}."
