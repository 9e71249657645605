"""The big button: the `attack` tactic's move with all its dice, or the enemy's whole turn."""

from collections.abc import Container
from functools import partial
from typing import cast

from rules.core.game import Game
from rules.one_hero import tactics
from rules.one_hero.fight import Setup
from rules.one_hero.stages import DECISIONS
from rules.one_hero.state import ENEMY_TURN, Fight, Stage
from rules.one_hero.terms import CHANGING
from rules.play.autoplay import Autoplay, NextMove, choosing, play_on
from rules.storage.play import Preferences

_ASK, _PUSHED = "ask", "pushed"
_AN_ATTACK = (Stage.ATTACK, Stage.PICK_FRAY, Stage.FRAY)
_THEIR_TURN = (*ENEMY_TURN, Stage.MORALE)
_LONGEST_NAME = 28


class OneHeroAutoplay(Autoplay[Fight]):
    question = "When a blow could push you back"
    answers = (("Stand firm", "stand"), ("Be pushed back", _PUSHED), ("Ask me", _ASK))
    help = (
        "On your turn, the big button closes in, then attacks Minions first and the weakest next. "
        "It rolls the attack, its damage and Fray.",
        "To change an attack's test, or to pick when Fray falls and on whom, use one of the small "
        "Attack buttons.",
        "On the enemy's turn, it rolls every Defence, their damage and any Morale test. Press "
        "“Change this test” first, and it rolls for that one enemy only.",
        "Against a blow like Crushing Swing you stand firm, unless you say otherwise under Set up.",
    )

    def next_move(self, game: Game[Fight], preferences: Preferences) -> NextMove | None:
        if game.ending:
            return None
        stage = game.state.field.turn.stage
        if stage is Stage.PICK_ACTION:
            return _action(game, preferences)
        if stage not in _THEIR_TURN or preferences.own_dice or not game.next_roll:
            return super().next_move(game, preferences)
        if stage is Stage.MORALE:
            return NextMove("Roll their Morale", Game.roll)
        if game.choice and game.choice.id == CHANGING:
            return NextMove("Roll for this enemy only", partial(_one_enemy, preferences))
        return NextMove("Roll the enemy's turn", partial(_play, _THEIR_TURN, preferences))

    def follow_up(self, game: Game[Fight], preferences: Preferences) -> Game[Fight]:
        if game.ending or game.state.field.turn.stage is not Stage.PICK_PUSH:
            return game
        return _step(game, preferences) or game


def spotlight(game: Game[Fight]) -> int | None:
    """The enemy that is attacking or being attacked, or else the big button's target."""
    if game.ending:
        return None
    field = game.state.field
    if field.turn.stage in (Stage.PICK_ACTION, Stage.PICK_FRAY):
        field = cast("Setup", game.setup).options(game.state)[_tactics_option(game)]
    return field.turn.spotlight


def _tactics_option(game: Game[Fight]) -> str:
    setup = cast("Setup", game.setup)
    return tactics.attack(setup, game.state.field, setup.options(game.state))


def _action(game: Game[Fight], preferences: Preferences) -> NextMove:
    option = _tactics_option(game)
    plain = choosing(game, option)
    if (place := spotlight(game)) is None:
        return plain
    name = cast("Setup", game.setup).names[place]
    if len(name) > _LONGEST_NAME:  # Its end may be its number.
        name = f"{name[: _LONGEST_NAME - 4]}…{name[-3:]}"
    if preferences.own_dice:
        return plain._replace(label=f"Attack {name}")
    return NextMove(
        f"Attack {name} and roll", lambda now: _play(_AN_ATTACK, preferences, now.choose(option))
    )


def _play(stages: Container[Stage], preferences: Preferences, game: Game[Fight]) -> Game[Fight]:
    """For as long as this round stays within `stages`."""

    def step(now: Game[Fight]) -> Game[Fight] | None:
        is_within = now.round == game.round and now.state.field.turn.stage in stages
        return _step(now, preferences, whole_mob=stages is _THEIR_TURN) if is_within else None

    return play_on(game, step)


def _one_enemy(preferences: Preferences, game: Game[Fight]) -> Game[Fight]:
    def step(now: Game[Fight]) -> Game[Fight] | None:
        has_hit = now.state.field.turn.stage in (Stage.PICK_PUSH, Stage.BLOW)
        return _step(now, preferences) if now is game or has_hit else None

    return play_on(game, step)


def _step(
    game: Game[Fight], preferences: Preferences, *, whole_mob: bool = False
) -> Game[Fight] | None:
    """One answer, or None if it is the reader's to give."""
    stage = game.state.field.turn.stage
    if stage is Stage.PICK_PUSH and preferences.book_plays in (_ASK, _PUSHED):
        return game.choose("blow:give_ground") if preferences.book_plays == _PUSHED else None
    if stage in DECISIONS:
        return game.choose(_tactics_option(game))
    rolled = game.roll()  # It runs on through the attacks of an enemy's twins.
    return rolled if whole_mob else game.replay(rolled.move[:1])
