"""Several enemies, one after another."""

from rules.dever import Enemy, Hero, odds
from rules.dever.fight import Setup
from rules.dever.panels import outputs
from rules.dever.panels.form import FightForm
from rules.dever.saves import GAUNTLET
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.explorer import Explorer
from rules.widgets.report import Report

_HERO = Hero(skill=9, stamina=18, luck=9)
_FOES = (Enemy(skill=7, stamina=8), Enemy(skill=9, stamina=9), Enemy(skill=10, stamina=12))


def gauntlet_panel() -> Explorer[Setup]:
    """The odds of a run of fights, with STAMINA and LUCK carried over."""
    return Explorer(FightForm(_HERO, _FOES, several=True), _report, GAUNTLET)


def _report(setup: Setup) -> Report:
    run = odds(setup.hero, setup.enemies, setup.rulings, exact=False)
    places = range(1, len(setup.enemies) + 1)
    progress = Bars(
        title="How far you get",
        x_title="Beat at least this many foes",
        partial=True,
        if_empty="You cannot beat the first foe.",
        labels=[str(place) for place in places],
        series=[Series("Chance", [run.chance_past(place) for place in places], colours.BLUE)],
    )
    return Report(
        outputs.winning(run, "beat them all"),
        [progress, outputs.stamina_chart(run, setup.hero.stamina)],
        {"Your chance to beat them all": run.chance("win")},
        {"The STAMINA that it costs": run.cost_of_win},
    )
