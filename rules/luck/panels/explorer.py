"""The explorer: how a test turns out, and what it brings."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.core.words import Chance, percent
from rules.luck.addon.form import TrialForm
from rules.luck.panels.outputs import COLOURS, chances_in_words
from rules.luck.rulings import TEST
from rules.luck.saves import EXPLORER
from rules.luck.trial import Setup
from rules.luck.trial_odds import TrialOdds
from rules.luck.ways import NOTHING
from rules.luck_effects.effect import KIND_NAMES, LUCKY, UNLUCKY
from rules.luck_effects.grades import GRADES
from rules.widgets.charts import Bars, Series
from rules.widgets.charts.strips import Strips
from rules.widgets.explorer import Explorer
from rules.widgets.markup import tag
from rules.widgets.report import Report

_SIDES = {LUCKY: "In your favour", UNLUCKY: "Against you"}


def explorer() -> Explorer[Setup]:
    """The odds of one test."""
    return Explorer(TrialForm(charts_ways=True), _report, EXPLORER)


def _report(setup: Setup) -> Report:
    odds = TrialOdds(setup)
    worst = percent(odds.grade(GRADES[-1], UNLUCKY))
    grades = {grade: grade.title() for grade in GRADES}
    lucky, unlucky = (len(setup.fitting[verdict]) for verdict in _SIDES)
    return Report(
        f"{chances_in_words(odds)} The risk of a decisive entry against you is {worst}.",
        [
            _ways_chart(setup),
            Strips(
                title="The chance of each kind of effect",
                y_title="Effect",
                labels=list(KIND_NAMES.values()),
                series=_either_way(odds.effect, KIND_NAMES),
            ),
            Bars(
                title="How much the entry matters",
                x_title="Grade",
                labels=list(grades.values()),
                series=_either_way(odds.grade, grades),
            ),
            tag(
                "p",
                f"Entries that can come up: {lucky} when you are lucky, and {unlucky} when you are "
                "unlucky. Any others are rerolled. One entry can have several effects. If an "
                "effect needs a further roll, the chart counts only the times that it happens.",
                class_="rb-hint",
            ),
        ],
        {
            "Your chance of being lucky": odds.chance(LUCKY),
            "The risk of a decisive entry against you": odds.grade(GRADES[-1], UNLUCKY),
        },
    )


def _ways_chart(setup: Setup) -> Strips:
    chances = [replace(setup.way, name=option.value).chances() for option in TEST.options]
    return Strips(
        title=f"All seven ways to test (the last two at LUCK {setup.score})",
        y_title="Way to test",
        labels=[option.label for option in TEST.options],
        series=[
            Series(verdict.title(), [each[verdict] for each in chances], COLOURS[verdict])
            for verdict in (LUCKY, NOTHING, UNLUCKY)
        ],
    )


def _either_way(chance: Callable[[str, str], Chance], names: Mapping[str, str]) -> list[Series]:
    return [
        Series(side, [chance(name, verdict) for name in names], COLOURS[verdict])
        for verdict, side in _SIDES.items()
    ]
