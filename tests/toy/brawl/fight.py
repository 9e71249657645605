"""The rules, written once. Play and odds both run them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.brawl.rulings import Rulings
from rules.core import dice
from rules.core.errors import whole_number
from rules.core.game import Game
from rules.core.odds import Odds
from rules.core.prompts import NEW_ROUND, Ending, Phase, Roll, say
from rules.core.solver import solve

USUAL_GRIT = 3
MAX_GRIT = 10
HITS_ON = 4
HAYMAKER = 6

PUNCH = Roll("punch", "Punch", (dice.Die(6),), dice.total)


class State(NamedTuple):
    """The grit that each side has left."""

    hero: int
    foe: int


@dataclass(frozen=True)
class Setup:
    grit: int = USUAL_GRIT
    rulings: Rulings = field(default_factory=Rulings)

    endings = ("win", "lose")

    def __post_init__(self) -> None:
        whole_number("Grit", self.grit, 1, MAX_GRIT)

    @property
    def start(self) -> State:
        return State(hero=self.grit, foe=USUAL_GRIT)

    def phase(self, state: State) -> Phase[State]:
        yield NEW_ROUND
        face = yield from PUNCH
        if face >= HITS_ON:
            bruises = 2 if face == HAYMAKER and self.rulings.haymakers else 1
            state = state._replace(foe=max(0, state.foe - bruises))
            yield say("You land a punch.")
        else:
            state = state._replace(hero=state.hero - 1)
            yield say("You take a bruise.")
        if state.foe == 0:
            return Ending("win", state)
        if state.hero == 0:
            return Ending("lose", state)
        return state


def play(
    grit: int = USUAL_GRIT, rulings: Rulings | None = None, *, seed: int | None = None
) -> Game[State]:
    """Begin a brawl, for a hero with so much grit. The same seed gives the same dice."""
    return Game(Setup(grit, Rulings.or_defaults(rulings)), seed)


def odds(grit: int = USUAL_GRIT, rulings: Rulings | None = None) -> Odds[State]:
    """How a brawl ends, for a hero with so much grit."""
    setup = Setup(grit, Rulings.or_defaults(rulings))
    return Odds(setup, solve(setup, exact=True), exact=True)
