"""Testing your luck in another system's play panel."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ipywidgets import HTML

from rules.core.errors import MAX_NAME
from rules.core.game import Game
from rules.core.work import Progress
from rules.luck import story
from rules.luck.addon.form import LuckSettings, TrialForm
from rules.luck.gamble import GambleSolver, gamble_in_words
from rules.luck.saves import TestRecord
from rules.luck.trial import KEEP_OR_REROLL, Trial
from rules.luck_effects.adapter import LuckAdapter
from rules.luck_effects.effect import LUCKY
from rules.play.fight import LiveFight
from rules.storage.games import LiveGame
from rules.studies.fight_adapter import FightAdapter
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.inputs import Inputs
from rules.widgets.markup import tag
from rules.widgets.sliced_task import SlicedTask


class Adapters(NamedTuple):
    """How luck changes a system's fights and, if their odds are known, how to find those."""

    luck: LuckAdapter[Any]
    fight: FightAdapter[Any] | None = None


class LuckBox:
    """The test is a game of its own, played before the fight's first move."""

    def __init__(
        self,
        adapters: Adapters,
        host: Inputs,
        advance: Callable[[Callable[[], LiveGame[TestRecord]]], object],
        run: Callable[[Callable[[], object]], object],
        new_task: Callable[[], SlicedTask],
    ) -> None:
        """`advance` is given a way to make the test's next stage. The panel then calls `show`."""
        self._adapters, self._host = Adapters(*adapters), host
        self._advance, self._run, self._new_task = advance, run, new_task
        self._settings = LuckSettings.of(host)
        self._form: TrialForm | None = None
        self._offer = controls.button("Test your luck first", partial(advance, self._first_stage))
        self._result = Announcement(role="status", css_class="rb-recap")
        self._box = controls.box("rb-stack")
        self._reroll = controls.button(KEEP_OR_REROLL.options["reroll"], self._turn_down)
        self.notes, self.offers = (self._result, self._box), (self._offer, self._reroll)

    def new_test(self, plain: object, seed: int) -> LiveGame[TestRecord]:
        """For that set-up. With the fight's own seed, Undo cannot fish for better luck."""
        foe = self._adapters.luck.name(plain, hero=False)
        test = replace(self._made_form().record(), foe=foe[:MAX_NAME])
        return LiveGame(test, Game(test.setup(), seed))

    def _first_stage(self) -> LiveGame[TestRecord]:
        return self.new_test(self._plain(), self._game.seed)

    def restore(self, last: LiveGame[TestRecord]) -> None:
        """Set the controls as this test left them."""
        self._made_form().restore(last.recipe)
        self._carry_score(last.game)

    def _carry_score(self, trial: Game[Trial]) -> None:
        form = self._made_form()
        with form.quietly():
            form.score.value = trial.state.score

    def show(self, plain: Callable[[], Any], fight: LiveFight) -> None:
        """`plain` makes the fight's set-up without any luck. The panel asks for the test's dice."""
        self._plain, self._game, self._test = plain, fight.game, fight.luck
        trial, is_open = fight.luck and fight.luck.game, not fight.has_begun
        controls.show(self._offer, is_open and not trial)
        controls.show(self._box, is_open and trial and not trial.started)
        can_reroll = trial and trial.choice and "reroll" in trial.choice.options
        controls.show(self._reroll, is_open and can_reroll and not fight.awaits_luck)
        told = list(self._told(trial)) if trial and not fight.is_over else []
        self._result.text = "\n".join(told if is_open else told[-1:])
        if trial:
            self._carry_score(trial)
            self._task.stop()
            self._worth.value = ""

    def _told(self, trial: Game[Trial]) -> Iterator[str]:
        score, verdict, entry, effect, *_ = trial.state
        if verdict:
            yield story.verdict(verdict, trial.setup.start.score, score)
        if not (verdict and entry):
            if trial.started and (not verdict or trial.state.misses or trial.state.turned_down):
                yield trial.latest[-1].text
            return
        luck, lucky = self._adapters.luck, verdict == LUCKY
        foe = luck.name(self._plain(), hero=False)
        yield story.found(entry, foe, lucky=lucky)
        if effect is None:
            yield story.outcome(effect, entry.voice(lucky=lucky, foe=foe))
        elif not trial.next_roll:
            yield f"In {luck.system}: {luck.told(self._plain(), effect, verdict)}"

    def _turn_down(self) -> None:
        if test := self._test:
            self._advance(lambda: LiveGame(test.recipe, test.game.choose("reroll")))

    def _made_form(self) -> TrialForm:
        """Most fights have no test, so its controls are not made until one does."""
        self._form = self._form or self._build()
        return self._form

    def _build(self) -> TrialForm:
        form = TrialForm(self._host, self._settings, rolls=True, addon=True)
        self._task, self._worth = self._new_task(), HTML()
        self._box.children = (controls.fold("How you test", *form.main, *form.extras),)
        if adapter := self._adapters.fight:
            price = partial(self._price, GambleSolver(adapter, self._adapters.luck), adapter, form)
            ask = partial(self._run, lambda: self._task.queue(price()))
            asking = controls.button("Is it worth it?", ask), self._task, self._worth
            self._box.children += asking
        return form

    def _price(
        self, solver: GambleSolver[Any], adapter: FightAdapter[Any], form: TrialForm
    ) -> Iterator[Progress]:
        gamble = yield from solver.price(self._plain(), form.value())
        words = (
            f"{gamble_in_words(gamble, adapter.goal)} That is for {adapter.hero(self._plain())}."
        )
        self._worth.value = tag("p", words, role="status")
