"""The odds from where a fight stands, for a hero who just attacks and for best play."""

from dataclasses import replace
from typing import cast

from rules.core.game import Game
from rules.core.work import Work
from rules.one_hero.advice import Adviser
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.fight import Setup
from rules.one_hero.fight_odds import TACTICS
from rules.one_hero.stages import DECISIONS
from rules.one_hero.state import Fight
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

_TITLE = "Your chance to win or rout them after each option"
_SIMULATED = "The fight is too large to solve, so these are simulated, with their margins of error."


class AdviceView:
    def __init__(self, adapter: OneHeroAdapter) -> None:
        self._adapter = adapter
        self._advisers: dict[str, Adviser] = {}

    def outlook(self, game: Game[Fight]) -> Work[Html]:
        setup, chances = cast("Setup", game.setup), []
        for tactic in TACTICS:
            fight = replace(setup, tactic=tactic)
            if not game.started and game.state.hp == setup.hero.hp:  # The sizer may know it.
                chances.append((yield from self._adapter.under_tactic(fight)))
                continue
            (odds,), simulated = yield from self._adviser(setup, tactic).outlook(game.state)
            chances.append(self._adapter.supposing(fight, odds.words, simulated=simulated))
        words = f"Your chance to win or rout them is {', and '.join(chances)}."
        return tag("p", words, class_="rb-recap")

    def options(self, game: Game[Fight]) -> Work[Html]:
        """With no option to weigh, it gives the outlook, unless that is on show already."""
        if game.choice and game.state.field.turn.stage in DECISIONS:
            return (yield from self._table(game))
        if game.ending or not game.started:
            return Html()
        if game.position.given:  # The odds know nothing of a changed test, or of half an attack.
            return tag("p", "The odds come back once this is settled.", class_="rb-hint")
        return (yield from self.outlook(game))

    def _table(self, game: Game[Fight]) -> Work[Html]:
        assert game.choice
        setup, labels = cast("Setup", game.setup), game.choice.options
        best = yield from self._adviser(setup, "best").advise(game.state)
        attack = yield from self._adviser(setup, "attack").advise(game.state)
        attacking = {each.option: each.words for each in attack.ranking}
        rows = [
            [labels[option] + (" (best)" if is_best else ""), words, attacking[option]]
            for option, _, words, is_best in best.ranking
        ]
        cleverly = "Then try Morale, and attack" if best.simulated else "Then best play"
        top, lead = best.ranking[0], "Best in simulation" if best.simulated else "Best"
        return tag(
            "details",
            tag("summary", f"{lead}: {labels[top.option]}, {top.words} to win or rout"),
            Table(_TITLE, ["Option", cleverly, "Then just attack"], rows).html(titled=False),
            tag("p", _SIMULATED, class_="rb-hint") if best.simulated else None,
            class_="rb-advice",
        )

    def _adviser(self, setup: Setup, tactic: str) -> Adviser:
        """Each is kept for as long as the set-up stays the same."""
        if tactic not in self._advisers or self._advisers[tactic].setup != setup:
            self._advisers[tactic] = Adviser(setup, tactic)
        return self._advisers[tactic]
