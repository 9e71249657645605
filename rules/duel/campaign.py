"""A match: one duel after another with nothing carried over, and the GM's changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.duel import blows, story
from rules.duel.bench import TOP_WOUNDS
from rules.duel.blows import MAX_ADVANTAGE
from rules.duel.fight import BOTH_ROLL, USUAL_WOUNDS, Setup
from rules.duel.sides import NAMES, OPPONENTS, SIDES, Duel, Side
from rules.play.adapter import Amounts, CampaignAdapter, Change, Combatant, Score
from rules.play.seeded_dice import SeededDice

_SIDE_NAMED = {name: side for side, name in NAMES.items()}


@dataclass(frozen=True)
class Duellist:
    """Somebody who could step in for a side."""

    side: Literal["attacker", "defender"]

    @property
    def name(self) -> str:
        return f"New {self.side}"


NEWCOMERS = Duellist("attacker"), Duellist("defender")


@dataclass(frozen=True)
class NamedSetup(Setup):
    """A duel that somebody has stepped into."""

    names: tuple[str, ...] = tuple(name.capitalize() for name in NAMES.values())


def names_in(setup: Setup) -> dict[Side, str]:
    names = setup.names if isinstance(setup, NamedSetup) else NamedSetup.names
    return dict(zip(SIDES, names, strict=True))


def yielder(game: Game[Duel]) -> Side | None:
    """Whoever has lost the duel without falling."""
    winner = _SIDE_NAMED.get(game.ending or "")
    return OPPONENTS[winner] if winner and game.state.left(OPPONENTS[winner]) else None


class DuelCampaign(CampaignAdapter[Setup, Duel]):
    noun, plural = "match", "matches"
    fighter_kind = Duellist
    ways_in = tuple(f"Step in for the {each.side}" for each in NEWCOMERS)

    def opening(self, _setup: Setup, duel: Duel) -> str:
        return story.meeting(duel)

    def summary(self, game: Game[Duel]) -> str:
        rounds = sum(answer.prompt == BOTH_ROLL.id for answer in game.answers)
        setup = self.setup_of(game)
        who = {
            side: f"the {NAMES[side]}" if name.lower() == NAMES[side] else name
            for side, name in names_in(setup).items()
        }
        if not game.ending:
            return story.standing(who, game.state, game.round)
        return story.summary(who, game.state, _SIDE_NAMED.get(game.ending), rounds)

    def combatants(self, game: Game[Duel]) -> Sequence[Combatant]:
        duel, setup = game.state, self.setup_of(game)
        most = max(TOP_WOUNDS, *setup.start.wounds)  # Luck can add to a slider's most.
        return [
            Combatant(
                NAMES[side],
                name,
                (
                    Score("wounds", "Wounds left", duel.left(side), 0, most),
                    Score("advantage", "Advantage", duel.held(side), 0, MAX_ADVANTAGE),
                ),
                can_leave=not game.ending,
            )
            for side, name in names_in(setup).items()
        ]

    def with_scores(self, game: Game[Duel], key: str, scores: Amounts, _dice: SeededDice) -> Change:
        """Whoever has no wounds left falls, and whoever is given some back fights on."""
        side, setup, duel = _SIDE_NAMED[key], self.setup_of(game), game.state
        words = []
        if "wounds" in scores:
            duel = duel.with_left(side, scores["wounds"])
            setup = _with_full(setup, side, max(scores["wounds"], setup.start.left(side)))
        if "advantage" in scores:
            if duel.held(OPPONENTS[side]):
                words.append(story.loses_advantage(OPPONENTS[side]))
            duel = duel._replace(advantage=side * scores["advantage"])

        ending = blows.ending(duel.wounds) or (game.ending if yielder(game) else None)
        if not ending:
            return Change(setup, duel, words=[*words, *([story.GOES_ON] if game.ending else [])])
        if "advantage" in scores and game.ending:
            raise RulesError("The duel is over, so nobody can have Advantage.")
        falls = [story.falls(side)] if scores.get("wounds") == 0 else []
        return Change(setup, Duel(*duel.wounds, 0), ending, falls)

    def without(self, game: Game[Duel], key: str) -> Change:
        side = _SIDE_NAMED[key]
        over = Duel(*game.state.wounds, 0)
        return Change(game.setup, over, NAMES[OPPONENTS[side]], [story.yields(side)])

    def scores_of(self, _duellist: Duellist) -> Sequence[Score]:
        return (Score("wounds", "Wounds", USUAL_WOUNDS, 1, TOP_WOUNDS),)

    def with_fighter(
        self, game: Game[Duel], duellist: Duellist, name: str, scores: Amounts
    ) -> Change:
        """Any dice on the table are picked up, and nobody has Advantage."""
        side, old = _SIDE_NAMED[duellist.side], self.setup_of(game)
        names = tuple((names_in(old) | {side: name}).values())
        setup = _with_full(replace(NamedSetup(**vars(old)), names=names), side, scores["wounds"])
        duel = Duel(*game.state.wounds, 0).with_left(side, scores["wounds"])
        other = OPPONENTS[side]
        if duel.left(other) and yielder(game) != other:
            return Change(setup, duel, words=[story.steps_in(name, side), story.holding(duel.hand)])
        words = [story.steps_in(name, side), story.nobody_to_fight(other)]
        return Change(setup, duel, game.ending, words)


def _with_full(setup: Setup, side: Side, wounds: int) -> Setup:
    attacker, defender = setup.start.with_left(side, wounds).wounds
    return replace(setup, attacker_wounds=attacker, defender_wounds=defender)


ADAPTER = DuelCampaign()
