"""Playing a One Hero fight."""

from dataclasses import replace
from typing import cast

from rules.core.game import Game
from rules.core.words import count
from rules.core.work import Work
from rules.one_hero import BANDIT, GOBLIN, MIRA, story
from rules.one_hero.advice import Adviser
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.fight import Setup
from rules.one_hero.fight_odds import TACTICS
from rules.one_hero.panels.form import PLAY_PAGE, FightForm
from rules.one_hero.panels.scene import scene
from rules.one_hero.panels.tables_panel import TablesPanel
from rules.one_hero.saves import EXPLORER, PLAY
from rules.one_hero.stages import DECISIONS
from rules.one_hero.state import ENEMY_TURN, Fight, Stage
from rules.widgets.bench_link import SizerLink
from rules.widgets.explorer import Explorer
from rules.widgets.game_views import replayer
from rules.widgets.markup import Html, tag
from rules.widgets.play import Play
from rules.widgets.play_view import PlayView
from rules.widgets.table import Table

_VERDICTS = {
    "win": "You win: every enemy is defeated.",
    "rout": "You rout them: the enemy withdraws.",
    "defeated": "You are defeated.",
    "escaped": "You escape.",
    "stalemate": "A stalemate: nothing more can happen.",
    "surrendered": "You surrender, and the fight is over.",
    "achieved": "Your objective is achieved, and the fight is over.",
    "impossible": "Your objective is now impossible, and the fight is over.",
}


def play_panel(
    tables: TablesPanel | None = None, explorer: Explorer[Setup] | None = None
) -> Play[Fight]:
    """Play a fight.

    Args:
        tables: A `tables_panel()`, whose numbers it then follows.
        explorer: An explorer on the same page, whose fight the panel can copy and whose sizer's
            offers it plays. Without one, it can copy whichever was last saved.
    """
    example = Setup.of(MIRA, [GOBLIN, GOBLIN, BANDIT], start="near", surprise="uncertain")
    form = FightForm(replace(example, at_table=True), "Your", tables)
    form.offer_copy("Copy the explorer's fight", explorer or EXPLORER, first=True)
    bench = explorer.bench if explorer else None
    shared = bench.adapter if bench else None
    adapter = shared if isinstance(shared, OneHeroAdapter) else OneHeroAdapter()
    view = PlayView(
        scene,
        _headline,
        advice=_AdviceView(adapter),
        adapter=adapter,
    )
    return Play(form, view, PLAY, SizerLink(bench, form.load, PLAY_PAGE))


def _headline(game: Game[Fight]) -> str:
    turn = game.state.field.turn
    if game.ending:
        return _VERDICTS[game.ending]
    if turn.stage is Stage.SURPRISE:
        return "Are you surprised? Roll to see who acts first."
    if turn.stage is Stage.MORALE:
        return f"Round {game.round}: will the enemy's Morale break?"
    if turn.stage in ENEMY_TURN:
        return f"Round {game.round}: the enemy's turn."
    left = f", with {count(turn.actions, 'action')} left" if turn.stage is Stage.PICK_ACTION else ""
    return f"Round {game.round}: your turn{left}."


class _AdviceView:
    """Each figure is given twice: for a hero who just attacks, and for best play."""

    def __init__(self, adapter: OneHeroAdapter) -> None:
        self._adapter = adapter
        self._advisers: dict[str, Adviser] = {}

    def outlook(self, game: Game[Fight]) -> Work[Html]:
        chances = []
        for tactic in TACTICS:
            fight = replace(cast("Setup", game.setup), tactic=tactic)
            chances.append((yield from self._adapter.under_tactic(fight)))
        words = f"Your chance to win or rout them is {', and '.join(chances)}."
        return tag("p", words, class_="rb-recap")

    def options(self, game: Game[Fight]) -> Work[Html]:
        setup, choice = cast("Setup", game.setup), game.choice
        if not choice or game.state.field.turn.stage not in DECISIONS:
            return tag("p", "You have no choice to make just now.", class_="rb-hint")
        best = yield from self._adviser(setup, "best").advise(game.state)
        attack = yield from self._adviser(setup, "attack").advise(game.state)
        attacking = {each.option: each.words for each in attack.ranking}
        rows = [
            [choice.options[option] + (" (best)" if is_best else ""), words, attacking[option]]
            for option, _, words, is_best in best.ranking
        ]
        title = "Your chance to win or rout them after each option, for two ways of playing on."
        if best.simulated:
            title += (
                " The fight is too large to solve, so these figures are simulated. "
                "A range shows the margin of error."
            )
        cleverly = "Try Morale, then attack" if best.simulated else "Best play"
        return Table(title, ["Option", cleverly, "Just attack"], rows).html()

    def _adviser(self, setup: Setup, tactic: str) -> Adviser:
        """Each is kept for as long as the set-up stays the same."""
        if tactic not in self._advisers or self._advisers[tactic].setup != setup:
            self._advisers[tactic] = Adviser(setup, tactic)
        return self._advisers[tactic]


replay = replayer(story.meeting)
