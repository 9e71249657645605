"""The Deviation beside the opposed 2d6 that it replaces."""

from rules.core.words import average, percent
from rules.dever import classic_odds, odds
from rules.dever.fight import Setup
from rules.dever.panels import outputs
from rules.dever.panels.form import ENEMY, HERO, FightForm
from rules.dever.saves import CLASSIC
from rules.widgets.explorer import Explorer
from rules.widgets.fight_charts import rounds_chart
from rules.widgets.report import Report
from rules.widgets.table import Table


def classic_panel(explorer: Explorer[Setup] | None = None) -> Explorer[Setup]:
    """One fight, under the Deviation and under the classic rules.

    Args:
        explorer: The chapter's explorer. The panel then offers to copy its fight.
    """
    form = FightForm(HERO, [ENEMY])
    form.offer_copy("Copy the explorer's fight", explorer)
    return Explorer(form, _report, CLASSIC)


def _report(setup: Setup) -> Report:
    hero, (enemy,) = setup.hero, setup.enemies
    deviation = odds(hero, enemy, setup.rulings, exact=False)
    classic = classic_odds(hero, enemy, exact=False)
    both = {"Deviation": deviation, "Classic 2d6": classic}
    costs = (fight.cost_of_win for fight in both.values())
    table = Table(
        "Side by side, on average",
        ["", *both],
        [
            ["You win", *(percent(fight.chance("win")) for fight in both.values())],
            ["STAMINA lost in a win", *("no win" if c is None else average(c) for c in costs)],
            ["Rounds", *(average(fight.mean_rounds) for fight in both.values())],
            ["Rolls needed", *(average(fight.mean_rolls) for fight in both.values())],
        ],
    )
    headline = (
        f"Under the Deviation you win {percent(deviation.chance('win'))} of the time, and a fight "
        f"averages {average(deviation.mean_rolls)} rolls. Under classic 2d6 it is "
        f"{percent(classic.chance('win'))} and {average(classic.mean_rolls)} rolls."
    )
    if enemy.immune:
        ends = [outputs.without_a_win(fight) for fight in both.values()]
        headline = (
            f"You cannot win: {ends[0]} under the Deviation, and {ends[1]} under classic 2d6."
        )
    return Report(headline, [table, outputs.endings_chart(both), rounds_chart(both, wide=True)])
