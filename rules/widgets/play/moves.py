"""Which buttons the play screen offers next: the rules' own, a rest, or another fight."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.play.autoplay import Autoplay
from rules.play.fight import LiveFight
from rules.play.session import PlaySession
from rules.storage.play import Edit, Preferences
from rules.widgets.form import Form
from rules.widgets.play.commands import Commands
from rules.widgets.play.fight_view import FightView, Shortcut


class Moves:
    def __init__(self, autoplay: Autoplay[Any], form: Form[Any], commands: Commands) -> None:
        self._autoplay, self._form, self._commands = autoplay, form, commands

    def show(self, view: FightView, session: PlaySession, preferences: Preferences) -> None:
        fight, game = session.fight, session.fight.game
        view.prompt.unfold_entry(preferences.own_dice)
        if fight.luck and fight.awaits_luck:
            view.prompt.show(fight.luck.game)
            view.offer(())
            return
        next_move = self._autoplay.next_move(game, preferences)
        shortcuts = list(self._shortcuts(fight))
        # Where the rules go on after a fight, as with healing, the reader may skip that.
        if next_move and fight.is_over and not (game.next_roll or game.position.given):
            shortcuts.append(self._next_fight(session))
        view.prompt.show(game, next_move, self._autoplay.hidden(game))
        view.offer(shortcuts)
        if next_move is None:
            view.prompt.offer(*self._next_fight(session))

    def _next_fight(self, session: PlaySession) -> Shortcut:
        healed = session.fight.is_over and bool(session.why_not_on(self._form.accepted()))
        label = "Try again, fully healed" if healed else "Next fight"
        return label, partial(self._commands.new_fight, healed=healed)

    def _shortcuts(self, fight: LiveFight) -> Iterator[Shortcut]:
        open_tab, edit = self._commands.open, self._commands.edit
        rests = fight.adapter.rests(fight.game) if fight.can_rest else ()
        if fight.is_over:
            for rest in rests:
                ask = partial(open_tab, "change", ("rest", rest.id))
                yield rest.label, ask if rest.scores else partial(edit, Edit("rest", rest.id))
        elif not fight.has_begun:
            if self._form.main:
                yield "Set up the fight", partial(open_tab, "set-up")
            if rests and fight.adapter.carried(fight.game):
                yield "Rest first", partial(open_tab, "change", ("rest", rests[0].id))
