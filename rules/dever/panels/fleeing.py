"""Advice on when to flee."""

from fractions import Fraction
from typing import Any

from rules.core.words import percent
from rules.dever import flee_advice, odds
from rules.dever.fight import DEATHS, Setup
from rules.dever.fight_odds import FightOdds
from rules.dever.fleeing import FleeAdvice
from rules.dever.luck import lucky_ways
from rules.dever.panels import outputs
from rules.dever.panels.form import ENEMY, LUCKY_HERO, FightForm
from rules.dever.saves import FLEE, FleeRecord
from rules.widgets import controls
from rules.widgets.charts import HeatMap, colours
from rules.widgets.explorer import Explorer
from rules.widgets.report import Report, later
from rules.widgets.table import Table

_STAKES = {
    "nothing": ("Not at all: I only want to live", Fraction(1)),
    "something": ("Somewhat: an escape is worth half a win", Fraction(1, 2)),
    "a lot": ("A lot: an escape is worth a tenth of a win", Fraction(1, 10)),
}


class _FleeForm(FightForm):
    def __init__(self) -> None:
        super().__init__(LUCKY_HERO, [ENEMY])
        self._stakes = self.watch(
            controls.radio("How much does winning matter?", [*_STAKES.values()], 1)
        )
        self.main.append(self._stakes)

    @property
    def escape_worth(self) -> Fraction:
        worth: Fraction = self._stakes.value
        return worth

    def record(self) -> FleeRecord:
        stakes: Any = list(_STAKES)[self._stakes.index]
        return FleeRecord(**vars(super().record()), stakes=stakes)

    def _put(self, record: Any) -> None:  # noqa: ANN401
        super()._put(record)
        self._stakes.index = list(_STAKES).index(record.stakes)


def flee_panel(explorer: Explorer[Setup] | None = None) -> Explorer[Setup]:
    """A map of when to run.

    Args:
        explorer: The chapter's explorer. The panel then offers to copy its fight.
    """
    form = _FleeForm()
    form.offer_copy("Copy the explorer's fight", explorer)
    return Explorer(form, lambda setup: _report(setup, form.escape_worth), FLEE)


def _report(setup: Setup, escape_worth: Fraction) -> Report:
    hero, (enemy,) = setup.hero, setup.enemies
    advice = flee_advice(hero, enemy, setup.rulings, escape_worth=escape_worth)
    standing = odds(hero, enemy, setup.rulings)
    return Report(
        _headline(setup, advice, standing),
        [
            _map(setup, advice),
            later(outputs.endings_chart, {"Following the chart": advice.odds}),
            later(_plans, setup, advice, standing),
        ],
    )


def _plans(setup: Setup, advice: FleeAdvice, standing: FightOdds) -> Table:
    plans = {
        "Follow the chart": advice.odds,
        "Never flee": standing,
        "Flee at once": odds(setup.hero, setup.enemies, setup.rulings, flee_at=setup.hero.stamina),
    }
    return Table(
        "Three plans compared",
        ["Plan", "Win", "Escape", "Die"],
        [
            [name, *map(percent, (plan.chance("win"), plan.chance("fled"), plan.chance(*DEATHS)))]
            for name, plan in plans.items()
        ],
    )


def _headline(setup: Setup, advice: FleeAdvice, standing: FightOdds) -> str:
    risk, planned = percent(standing.chance(*DEATHS)), percent(advice.odds.chance(*DEATHS))
    if standing.chance("stalemate"):
        return "Neither of you can hurt the other: it is a stalemate, so there is no need to run."
    if not lucky_ways(setup.hero.luck):
        return f"With LUCK {setup.hero.luck} you cannot flee, and you die {risk} of the time."
    if not advice.odds.chance("fled"):
        return f"Stand and fight: fleeing never pays here, and you die {risk} of the time."
    now = advice.should_flee(setup.hero.stamina, setup.enemies[0].stamina)
    return (
        f"{'Flee now' if now else 'Fight for now'}. If you follow the chart, you win "
        f"{percent(advice.odds.chance('win'))} of the time and die {planned}. If you never flee, "
        f"you die {risk}."
    )


def _map(setup: Setup, advice: FleeAdvice) -> HeatMap:
    yours = range(1, setup.hero.stamina + 1)
    theirs = range(1, setup.enemies[0].stamina + 1)
    return HeatMap(
        title=f"The best move with LUCK {setup.hero.luck}. The box marks where you start.",
        x_title="Foe's STAMINA",
        y_title="Your STAMINA",
        x_labels=[str(stamina) for stamina in theirs],
        y_labels=[str(stamina) for stamina in yours],
        columns=[[1 if advice.should_flee(you, foe) else 0 for you in yours] for foe in theirs],
        ringed=(len(theirs) - 1, len(yours) - 1),
        scale=(colours.BLUE, colours.ORANGE),
        words=lambda flees: "Flee" if flees else "Fight",
    )
