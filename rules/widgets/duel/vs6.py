"""VS6, read both ways, beside Fudge dice."""

from typing import NamedTuple

from rules.core.words import percent, signed
from rules.duel.vs6 import at_least, fudge_odds, vs6_odds
from rules.widgets import controls
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.report import Report

_TOP_MODIFIER = 5
_TOP_TARGET = 8
_COLOURS = (colours.BLUE, colours.GREEN, colours.ORANGE)


class Attempt(NamedTuple):
    """What is added to the roll, and the result that it must reach."""

    modifier: int
    target: int


class _AttemptForm(Form[Attempt]):
    def __init__(self) -> None:
        super().__init__()
        self._sliders = [
            self.watch(controls.slider("Modifier", 0, -_TOP_MODIFIER, _TOP_MODIFIER)),
            self.watch(controls.slider("Result needed", 2, -_TOP_TARGET, _TOP_TARGET)),
        ]
        self.main = [controls.box("rb-sides", *self._sliders)]

    def value(self) -> Attempt:
        return Attempt(*(slider.value for slider in self._sliders))


def vs6_panel() -> Explorer[Attempt]:
    """The chance of each result with a modifier, and of reaching a target."""
    return Explorer(_AttemptForm(), _report)


def _report(attempt: Attempt) -> Report:
    modifier, target = attempt
    ways = {
        "VS6, subtracting": vs6_odds(modifier, "subtract"),
        "VS6, lower die": vs6_odds(modifier, "lower"),
        "4dF": fudge_odds(modifier),
    }
    results = sorted(set().union(*ways.values()))
    subtracting, lower, fudge = (percent(at_least(odds, target)) for odds in ways.values())
    chart = Bars(
        title="The chance of each result",
        x_title="Result",
        labels=[signed(result) for result in results],
        series=[
            Series(name, [odds.get(result, 0) for result in results], colour)
            for (name, odds), colour in zip(ways.items(), _COLOURS, strict=True)
        ],
        wide=True,
    )
    return Report(
        f"You reach {signed(target)} or better {subtracting} of the time by subtracting, "
        f"{lower} by the lower die, and {fudge} on 4dF.",
        [chart],
    )
