"""The charts that any solved fight has: how it ends, and how long it lasts."""

from bisect import bisect
from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from rules.core.odds import Odds
from rules.core.words import Chance, average
from rules.core.work import Progress, Work, finish
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.charts.chart import NOW, PINNED
from rules.widgets.charts.colours import PINNED_AND_NOW

Look = tuple[str, str]
"""An ending's label and its colour."""

MEAN_ROUNDS = "The average number of rounds"

_LONGEST_SHOWN = 600
_MOST_BARS = 30
_TOO_THIN = 0.005
_COMPARED = (colours.BLUE, colours.ORANGE)


def endings_chart(
    plans: Mapping[str, Odds[Any]], endings: Mapping[str, Look], always: Container[str]
) -> Bars:
    """How the fight ends, for one set of odds or for two side by side.

    An ending that cannot happen has a bar only if it is in `always`.
    """
    shown = [
        name
        for name in endings
        if name in always or any(odds.chance(name) for odds in plans.values())
    ]
    series = [
        Series(
            plan,
            [odds.chance(name) for name in shown],
            colour if len(plans) > 1 else [endings[name][1] for name in shown],
        )
        for (plan, odds), colour in zip(plans.items(), _COMPARED, strict=False)
    ]
    labels = [endings[name][0] for name in shown]
    return Bars(title="How it ends", x_title="Ending", labels=labels, series=series)


def count_rounds(odds: Odds[Any]) -> Work[int]:
    """Follow a fight until the rest of it is too thin to draw, and say how many rounds that is."""
    limit = min(_LONGEST_SHOWN, 30 + 3 * ceil(odds.mean_rounds))
    tallest: Chance = 0
    for number, (ends, goes_on) in enumerate(odds.by_round()):
        tallest = max(tallest, ends) if number else 0
        if number == limit or goes_on <= _TOO_THIN * tallest:
            break
        yield Progress(f"Counting round {number + 1}", 1 - float(goes_on))
    return max(number, 1)


@dataclass(frozen=True, kw_only=True, repr=False)
class _Lengths(Bars):
    """Its bars depend on the spread, so two fights must be gathered into bars together."""

    plans: Mapping[str, Odds[Any]]

    def beside(self, pinned: object) -> Bars | None:
        if not isinstance(pinned, _Lengths):
            return None
        (now,), (then,) = self.plans.values(), pinned.plans.values()
        both = rounds_chart({PINNED: then, NOW: now}, wide=self.wide)
        painted = zip(both.series, PINNED_AND_NOW, strict=True)
        return replace(both, series=[replace(each, colour=colour) for each, colour in painted])


def rounds_chart(plans: Mapping[str, Odds[Any]], *, wide: bool = False) -> Bars:
    """How long the fight lasts, for one set of odds or for two side by side."""
    limit = max(finish(count_rounds(odds)) for odds in plans.values())
    lengths = {plan: odds.rounds(limit) for plan, odds in plans.items()}
    endless = [plan for plan, each in lengths.items() if each.pop(0, 0)]
    possible = [(number, p) for each in lengths.values() for number, p in each.items()] or [(1, 1)]
    # Thin ends go in the first and last bars, and a wide spread is gathered into steps.
    thin = _TOO_THIN * max(p for _, p in possible)
    likely = [number for number, p in possible if p >= thin]
    step = ceil((max(likely) + 1 - min(likely)) / _MOST_BARS)
    starts = range(min(likely), max(likely) + 1, step)
    labels = [str(start) for start in starts]
    if min(possible)[0] < starts[0]:
        labels[0] = f"≤{labels[0]}"
    if max(possible)[0] >= min(starts[-1] + step, limit + 1):
        labels[-1] += "+"

    def bars(each: Mapping[int, Chance]) -> list[Chance]:
        heights: list[Chance] = [0] * len(starts)
        for number, chance in each.items():
            heights[max(0, bisect(starts, number) - 1)] += chance
        return heights

    means = ["endless" if plan in endless else average(o.mean_rounds) for plan, o in plans.items()]
    return _Lengths(
        plans=plans,
        title=f"Length in rounds: {' and '.join(means)} on average",
        x_title="Rounds" if step == 1 else f"Rounds, in steps of {step}",
        labels=labels,
        series=[
            Series(plan, bars(each), colour)
            for (plan, each), colour in zip(lengths.items(), _COMPARED, strict=False)
        ],
        if_empty="The fight never ends.",
        wide=wide,
    )
