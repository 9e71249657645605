"""The explorer: a whole duel, and the best move for each pair of dice."""

from dataclasses import replace

from rules.core.words import average, percent
from rules.duel import luck_adapter
from rules.duel.bench import DuelAdapter
from rules.duel.fight import Setup
from rules.duel.fight_odds import DuelOdds
from rules.duel.panels.form import PLAY_PAGE, TACTIC_LABELS, DuelForm
from rules.duel.panels.move_chart import best_move_map
from rules.duel.panels.tables import SCORE_NOTE, advantage_worth, tactic_costs
from rules.duel.saves import EXPLORER
from rules.duel.sides import ATTACKER, Hand
from rules.widgets.bench_link import Bench
from rules.widgets.charts import colours
from rules.widgets.explorer import Explorer
from rules.widgets.fight_charts import MEAN_ROUNDS, endings_chart, rounds_chart
from rules.widgets.markup import join
from rules.widgets.report import Report, later

_ENDINGS = {
    "attacker": ("Attacker", colours.BLUE),
    "both": ("Both fall", colours.PURPLE),
    "defender": ("Defender", colours.VERMILION),
}


def explorer() -> Explorer[Setup]:
    """The odds of a whole duel."""
    tactics = [(label, tactic) for tactic, label in TACTIC_LABELS.items()]
    form = DuelForm("{} wounds", "{} tactic", tactics)
    return Explorer(
        form, _report, EXPLORER, Bench(DuelAdapter(), form.load, luck_adapter.ADAPTER, PLAY_PAGE)
    )


def _report(setup: Setup) -> Report:
    odds = DuelOdds(setup, exact=False)
    attacker, defender, both = (percent(odds.chance(name)) for name in setup.endings)
    # With nobody ahead there is no move to make yet, so show the attacker's first point.
    hand = Hand(setup.advantage or ATTACKER)
    return Report(
        f"The attacker wins {attacker} of the time, the defender {defender}, and both fall "
        f"{both}. A duel lasts {average(odds.mean_rounds)} rounds on average.",
        [
            replace(endings_chart({"Chance": odds}, _ENDINGS, always=_ENDINGS), x_title="Winner"),
            later(rounds_chart, {"Chance": odds}),
            later(advantage_worth, setup),
            later(lambda: join(tactic_costs(setup, hand.holder).html(), SCORE_NOTE)),
            later(best_move_map, setup, hand.advantage),
        ],
        {
            "The attacker's chance": odds.chance("attacker"),
            "The chance that both fall": odds.chance("both"),
        },
        {MEAN_ROUNDS: odds.mean_rounds},
    )
