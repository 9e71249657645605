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
from rules.storage.games import LiveGame
from rules.studies.fight_adapter import FightAdapter
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.form import Form
from rules.widgets.markup import tag
from rules.widgets.prompt_controls import GameAction, PromptControls
from rules.widgets.sliced_task import SlicedTask


class Luck(NamedTuple):
    """A system's mapping and, if the odds of its fights are known, its adapter."""

    mapping: LuckAdapter[Any]
    adapter: FightAdapter[Any] | None = None


class LuckBox:
    """The test is a game of its own, played before the fight's first move."""

    def __init__(
        self,
        luck: Luck,
        host: Form[Any],
        attempt: Callable[[Callable[[], object]], object],
        task: Callable[[], SlicedTask],
        take: Callable[[LiveGame[TestRecord] | None], object],
    ) -> None:
        """`take` hands each new stage of the test to the fight, which then calls `show`."""
        self._luck, self._attempt, self._take = Luck(*luck), attempt, take
        self._make_pacer = task
        self._host, self._houses = host, LuckSettings.of(host)
        self._form: TrialForm | None = None
        self._offer = controls.button("Test your luck first", partial(attempt, self._begin))
        self._result = Announcement(role="status", css_class="rb-recap")
        self._box = controls.box("rb-stack")
        self.widgets = self._offer, self._result, self._box

    def restore(self, last: LiveGame[TestRecord]) -> None:
        """Set the controls as this test left them."""
        form = self._made_form()
        with form.unheard():
            form.restore(last.recipe)
        self.carry_score(last)

    def carry_score(self, test: LiveGame[TestRecord]) -> None:
        form = self._made_form()
        with form.unheard():
            form.score.value = test.game.state.score

    def show(
        self, plain: Callable[[], Any], game: Game[Any], test: LiveGame[TestRecord] | None
    ) -> None:
        """`plain` makes the game's set-up without any luck."""
        self._plain, self._game, self._test = plain, game, test
        trial = test and test.game
        controls.show(self._offer, not (trial or game.started))
        controls.show(self._box, trial and not game.started)
        self._result.text = "\n".join(self._told(trial)) if trial else ""
        if trial:
            self._made_form()
            if trial.next_roll:
                self._prompt.show(trial)
            else:
                self._prompt.hide()
            controls.show(self._before, not trial.started)
            controls.show(self._reroll, trial.choice and "reroll" in trial.choice.options)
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
        mapping, lucky = self._luck.mapping, verdict == LUCKY
        foe = mapping.name(self._plain(), hero=False)
        yield story.found(entry, foe, lucky=lucky)
        if effect is None:
            yield story.outcome(effect, entry.voice(lucky=lucky, foe=foe))
        elif not trial.next_roll:
            yield f"In {mapping.system}: {mapping.told(self._plain(), effect, verdict)}"

    def _begin(self) -> None:
        foe = self._luck.mapping.name(self._plain(), hero=False)
        test = replace(self._made_form().record(), foe=foe[:MAX_NAME])
        # The fight's own seed, so that undo cannot fish for better luck.
        self._take(LiveGame(test, Game(test.setup(), self._game.seed)))

    def _follow_form(self) -> None:
        if self._test and not self._test.game.started:
            self._attempt(self._begin)

    def _move(self, move: GameAction) -> None:
        if test := self._test:
            self._attempt(lambda: self._take(LiveGame(test.recipe, move(test.game))))

    def _made_form(self) -> TrialForm:
        """Most fights have no test, so its controls are not made until one does."""
        self._form = self._form or self._build()
        return self._form

    def _build(self) -> TrialForm:
        form = TrialForm(self._houses, rolls=True)
        form.on_change = self._follow_form
        self._host.following += form.following
        self._prompt, self._task, self._worth = (
            PromptControls(self._move),
            self._make_pacer(),
            HTML(),
        )
        self._reroll = controls.button(
            KEEP_OR_REROLL.options["reroll"], partial(self._move, lambda t: t.choose("reroll"))
        )
        self._before = controls.box(
            "rb-stack", controls.fold("How you test", *form.main, *form.extras)
        )
        if adapter := self._luck.adapter:
            price = partial(self._price, GambleSolver(adapter, self._luck.mapping), adapter, form)
            ask = partial(self._attempt, lambda: self._task.run(price()))
            asking = controls.button("Is it worth it?", ask), self._task, self._worth
            self._before.children += asking
        prompt = self._prompt
        self._box.children = self._before, prompt.asking, prompt.dice, self._reroll
        return form

    def _price(
        self, solver: GambleSolver[Any], adapter: FightAdapter[Any], form: TrialForm
    ) -> Iterator[Progress]:
        gamble = yield from solver.price(self._plain(), form.value())
        words = (
            f"{gamble_in_words(gamble, adapter.goal)} That is for {adapter.hero(self._plain())}."
        )
        self._worth.value = tag("p", words, role="status")
