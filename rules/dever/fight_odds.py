"""The odds of a whole fight."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from rules.core.errors import one_of, whole_number
from rules.core.odds import Odds
from rules.core.position import Position
from rules.core.prompts import Choice
from rules.core.solver import Solution, solve
from rules.core.words import Chance
from rules.dever.combatants import MAX_STAMINA, Enemy, Fight, Hero
from rules.dever.fast.forward import solve_forward
from rules.dever.fast.position_values import PositionValues
from rules.dever.fight import Setup
from rules.dever.rulings import Rulings


class FightOdds(Odds[Fight]):
    """The odds of a fight, and what winning it costs."""

    def __init__(self, setup: Setup, solution: Solution[Fight], *, exact: bool) -> None:
        super().__init__(setup, solution, exact=exact)
        self._setup = setup

    def stamina_left(self) -> dict[int, Chance]:
        """The chance of winning with each amount of STAMINA left."""
        return {
            stamina: self._total(chance for _, chance in wins)
            for stamina, wins in groupby(self._wins(), key=lambda win: win[0])
        }

    @property
    def cost_of_win(self) -> Chance | None:
        """The STAMINA that a win costs on average, or None if the hero cannot win."""
        return self._mean_loss("win", self._setup.hero.stamina, lambda fight: fight.stamina)

    def chance_past(self, enemies: int) -> Chance:
        """The chance of beating the first enemies in the list, and living.

        Args:
            enemies: How many of them.
        """
        enemies = whole_number("The number of enemies", enemies, 0, len(self._setup.enemies))
        return self._total(
            chance
            for final, chance in self._solution.finals.items()
            if final.name == "win" or final.state.beaten >= enemies
        )

    def _wins(self) -> list[tuple[int, Chance]]:
        finals = self._solution.finals.items()
        return sorted((final.state.stamina, p) for final, p in finals if final.name == "win")


def odds(
    hero: Hero,
    enemy: Enemy | Sequence[Enemy],
    rulings: Rulings | None = None,
    *,
    flee_at: int = 0,
    exact: bool = True,
) -> FightOdds:
    """The odds of a whole fight.

    Args:
        hero: Who fights.
        enemy: One enemy, or a list to be fought in turn.
        rulings: The rulings in force. The defaults, if there are none.
        flee_at: The hero tries to flee in each round that begins with this STAMINA or less.
        exact: Whether to give chances as fractions. If not, they are floats.
    """
    setup = Setup.of(hero, enemy, rulings)
    flee_at = whole_number("flee_at", flee_at, 0, MAX_STAMINA)
    one_of("exact", exact, (True, False))

    def tactic(position: Position[Fight], _choice: Choice) -> str:
        return "flee" if position.state.stamina <= flee_at else "fight"

    solution = solve(setup, tactic=tactic, exact=exact) if flee_at else solve_forward(setup)
    return FightOdds(setup, solution, exact=exact)


def win_map(setup: Setup, correspondences: Iterable[int], top: int) -> dict[int, list[Fraction]]:
    """At each correspondence, the chance to win with each STAMINA from 1 to `top`."""
    (enemy,) = setup.enemies
    columns = {}
    for correspondence in correspondences:
        hero = Hero(max(0, correspondence), top, setup.hero.luck)
        foe = Enemy(max(0, -correspondence), enemy.stamina, enemy.immune)
        columns[correspondence] = list(_wins_by_stamina(Setup(hero, (foe,), setup.rulings)))
    return columns


@lru_cache(maxsize=256)
def _wins_by_stamina(setup: Setup) -> tuple[Fraction, ...]:
    """It is kept, since most of an explorer's sliders leave its map as it was."""
    values, start = PositionValues(setup, {"win": Fraction(1)}), setup.start
    return tuple(values.worth(n, start.enemy_stamina) for n in range(1, start.stamina + 1))
