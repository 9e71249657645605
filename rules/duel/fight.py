"""A duel, exchange by exchange."""

from dataclasses import dataclass, field

from rules.core import errors
from rules.core.dice import D6, TWO_D6, total
from rules.core.game import Game
from rules.core.prompts import NEW_LINE, NEW_ROUND, Choice, Ending, Phase, Roll, Steps, Tell
from rules.duel import blows, story
from rules.duel.blows import MAX_ADVANTAGE
from rules.duel.fast import Plan, plan_for
from rules.duel.moves import KEEP, moves
from rules.duel.rulings import Rulings
from rules.duel.sides import ATTACKER, DEFENDER, ENDINGS, NAMES, NO_DICE, UNROLLED, Duel, Hand
from rules.duel.tactics import BEST, PLAIN, TACTICS

USUAL_WOUNDS = 3
MAX_WOUNDS = 50

BOTH_ROLL: Roll[tuple[int, ...]] = Roll("exchange", "Attacker and defender roll", TWO_D6, tuple)
REROLLS = {
    side: Roll("reroll", f"Reroll of the {name}'s die", D6, total, follows_on=True)
    for side, name in NAMES.items()
}


@dataclass(frozen=True)
class Setup:
    """Two duellists and the rulings in force. A side with no tactic is asked for its moves."""

    attacker_wounds: int = USUAL_WOUNDS
    defender_wounds: int = USUAL_WOUNDS
    advantage: int = 0
    rulings: Rulings = field(default_factory=Rulings)
    attacker_tactic: str | None = None
    defender_tactic: str | None = None

    endings = ENDINGS

    def __post_init__(self) -> None:
        errors.settle(
            self,
            attacker_wounds=_checked_wounds("Attacker wounds", self.attacker_wounds),
            defender_wounds=_checked_wounds("Defender wounds", self.defender_wounds),
            advantage=errors.whole_number(
                "Advantage", self.advantage, -MAX_ADVANTAGE, MAX_ADVANTAGE
            ),
        )
        errors.instance("The rulings", self.rulings, Rulings)
        for side, name in NAMES.items():
            errors.one_of(f"The {name}'s tactic", self.tactic(side), (*TACTICS, None))

    @property
    def start(self) -> Duel:
        return Duel(self.attacker_wounds, self.defender_wounds, self.advantage)

    def tactic(self, side: int) -> str | None:
        return self.attacker_tactic if side == ATTACKER else self.defender_tactic

    @property
    def plan(self) -> Plan:
        """How the sides will play, supposing that one with no tactic plays its best."""
        return plan_for(self.rulings, (self.attacker_tactic or BEST, self.defender_tactic or BEST))

    def phase(self, duel: Duel) -> Phase[Duel]:
        return _spend(self, duel) if duel.hand.landed else _throw(duel)


def _checked_wounds(label: str, wounds: object) -> int:
    return errors.whole_number(label, wounds, 1, MAX_WOUNDS)


def _throw(duel: Duel) -> Phase[Duel]:
    """Roll both dice to open a round, or else the one that was picked up."""
    attacker, defender = duel.dice
    if duel.dice == NO_DICE:
        yield NEW_ROUND
        yield NEW_LINE
        attacker, defender = yield from BOTH_ROLL
    elif attacker == UNROLLED:
        attacker = yield from REROLLS[ATTACKER]
    else:
        defender = yield from REROLLS[DEFENDER]
    return duel._replace(dice=(attacker, defender))


def _spend(setup: Setup, duel: Duel) -> Phase[Duel]:
    """Pick up a die, or let the exchange end."""
    move = (yield from _decide(setup, duel)) if duel.advantage else KEEP
    result = moves(duel.hand, setup.rulings)[move]
    if isinstance(result, Hand):
        return Duel(*duel.wounds, *result)

    after = blows.after(duel.wounds, result)
    yield NEW_LINE
    yield Tell(lambda: story.blows(duel.dice, move, result, after))
    if ending := blows.ending(after.wounds):
        return Ending(ending, after)
    yield Tell(lambda: story.gain(result))
    return after


def _decide(setup: Setup, duel: Duel) -> Steps[str]:
    hand = duel.hand
    open_moves, tactic = moves(hand, setup.rulings), setup.tactic(hand.holder)
    if tactic is None:
        options = {move: story.option(hand, move) for move in open_moves}
        move = yield from Choice("spend", story.question(hand), options, side=hand.holder)
    else:
        move = setup.plan.move(duel) if tactic == BEST else PLAIN[tactic](hand, open_moves)
    yield NEW_LINE
    yield Tell(lambda: story.spending(hand, move))
    return move


def play(
    attacker_wounds: int = USUAL_WOUNDS,
    defender_wounds: int = USUAL_WOUNDS,
    advantage: int = 0,
    rulings: Rulings | None = None,
    *,
    attacker_tactic: str | None = None,
    defender_tactic: str | None = None,
    seed: int | None = None,
) -> Game[Duel]:
    """Begin a duel to be played roll by roll.

    Args:
        attacker_wounds: How many wounds the attacker can take.
        defender_wounds: The same, for the defender.
        advantage: The attacker's Advantage at the start or, if negative, the defender's.
        rulings: The rulings in force. The defaults, if there are none.
        attacker_tactic: A tactic, as for `odds`, if the book is to play the attacker.
        defender_tactic: The same, for the defender.
        seed: The same seed gives the same dice. By default it is random.
    """
    ruled, tactics = Rulings.or_defaults(rulings), (attacker_tactic, defender_tactic)
    return Game(Setup(attacker_wounds, defender_wounds, advantage, ruled, *tactics), seed)
