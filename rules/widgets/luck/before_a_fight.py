"""Testing your luck in another system's play panel."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Generic, NamedTuple

from ipywidgets import HTML

from rules.core.errors import MAX_NAME, RulesError
from rules.core.game import Game
from rules.core.work import Progress
from rules.luck import story
from rules.luck.trial import KEEP_OR_REROLL, Trial
from rules.luck.ways import LUCKY
from rules.studies.arena import Arena
from rules.studies.luck.gamble import Bookmaker
from rules.studies.luck.mapping import Mapping, T
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.luck.exhibits import gamble_in_words
from rules.widgets.luck.form import TrialForm
from rules.widgets.markup import tag
from rules.widgets.pacer import Pacer
from rules.widgets.prompter import Move, Prompter


class Luck(NamedTuple):
    """A system's mapping and, if the odds of its fights are known, its arena."""

    mapping: Mapping[Any]
    arena: Arena[Any] | None = None


class LuckBox(Generic[T]):
    """The test is a game of its own, played before the fight's first move."""

    def __init__(
        self,
        luck: Luck,
        attempt: Callable[[Callable[[], object]], object],
        pacer: Callable[[], Pacer],
        on_change: Callable[[], object],
    ) -> None:
        self.trial: Game[Trial] | None = None
        self._luck, self._attempt, self._on_change = luck, attempt, on_change
        self._make_pacer = pacer
        self._form: TrialForm | None = None
        self._offer = controls.button("Test your luck first", partial(attempt, self._begin))
        self._result = Announcement(role="status", css_class="rb-recap")
        self._test = controls.box("rb-stack")
        self.widgets = self._offer, self._result, self._test

    @property
    def pending(self) -> bool:
        """Whether a test has dice still to roll."""
        return bool(self.trial and self.trial.next_roll)

    def applied(self, fight: T) -> T:
        """The fight, after whatever the test has brought."""
        trial = self.trial.state if self.trial and not self.pending else None
        if not (trial and trial.effect and trial.verdict):
            return fight
        struck: T = self._luck.mapping.apply(fight, trial.effect, trial.verdict)
        return struck

    def step_back(self) -> None:
        assert self.trial
        self._set(self.trial.undo() if self.trial.started else None)

    def show(self, plain: T, game: Game[Any]) -> None:
        """`plain` is the game's set-up without any luck."""
        self._plain, self._game = plain, game
        trial = self.trial
        controls.show(self._offer, not (trial or game.started))
        controls.show(self._test, trial and not game.started)
        self._result.text = "\n".join(self._told(trial)) if trial else ""
        if trial:
            if self.pending:
                self._prompter.show(trial)
            else:
                self._prompter.hide()
            controls.show(self._before, not trial.started)
            controls.show(self._reroll, trial.choice)
            self._pacer.run(iter(()))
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
        foe = mapping.name(self._plain, hero=False)
        yield story.found(entry, foe, lucky=lucky)
        if effect is None:
            yield story.outcome(effect, entry.voice(lucky=lucky, foe=foe))
        elif not self.pending:
            yield f"In {mapping.system}: {mapping.told(self._plain, effect, verdict)}"

    def _begin(self) -> None:
        form = self._form = self._form or self._build()
        foe = self._luck.mapping.name(self._plain, hero=False)
        # The fight's own seed, so that undo cannot fish for better luck.
        self._set(Game(replace(form.value(), foe=foe[:MAX_NAME]), self._game.seed))

    def _move(self, move: Move) -> None:
        if trial := self.trial:
            self._attempt(lambda: self._set(move(trial)))

    def _set(self, trial: Game[Trial] | None) -> None:
        if self._game.started:
            raise RulesError("The fight has begun, so it is too late for luck.")
        self.trial = trial
        if trial and self._form:
            with self._form.unheard():
                self._form.score.value = trial.state.score
        self._on_change()

    def _build(self) -> TrialForm:
        """Most fights have no test, so its controls are not made until one does."""
        form = TrialForm(rolls=True)
        form.on_change = lambda: self._attempt(self._begin)
        self._prompter, self._pacer, self._worth = Prompter(self._move), self._make_pacer(), HTML()
        self._reroll = controls.button(
            KEEP_OR_REROLL.options["reroll"], partial(self._move, lambda t: t.choose("reroll"))
        )
        self._before = controls.box(
            "rb-stack", controls.fold("How you test", *form.main, *form.extras)
        )
        if arena := self._luck.arena:
            price = partial(self._price, Bookmaker(arena, self._luck.mapping), arena, form)
            ask = partial(self._attempt, lambda: self._pacer.run(price()))
            asking = controls.button("Is it worth it?", ask), self._pacer, self._worth
            self._before.children += asking
        prompter = self._prompter
        self._test.children = self._before, prompter.asking, prompter.dice, self._reroll
        return form

    def _price(
        self, bookmaker: Bookmaker[Any], arena: Arena[Any], form: TrialForm
    ) -> Iterator[Progress]:
        gamble = yield from bookmaker.price(self._plain, form.value())
        words = f"{gamble_in_words(gamble, arena.goal)} That is for {arena.hero(self._plain)}."
        self._worth.value = tag("p", words, role="status")
