"""VS6, read both ways, beside Fudge dice."""

from rules.core.words import percent, signed
from rules.duel.saves import TOP_MODIFIER, TOP_TARGET, VS6, Attempt
from rules.duel.vs6 import at_least, fudge_odds, vs6_odds
from rules.widgets import controls
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.report import Report

_COLOURS = (colours.BLUE, colours.GREEN, colours.ORANGE)


class _AttemptForm(Form[Attempt]):
    def __init__(self) -> None:
        super().__init__()
        self._sliders = [
            self.watch(controls.slider("Modifier", 0, -TOP_MODIFIER, TOP_MODIFIER)),
            self.watch(controls.slider("Result needed", 2, -TOP_TARGET, TOP_TARGET)),
        ]
        self.main = [controls.box("rb-sides", *self._sliders)]

    def value(self) -> Attempt:
        return Attempt(*(slider.value for slider in self._sliders))

    def _put(self, record: Attempt) -> None:
        self._sliders[0].value, self._sliders[1].value = record.modifier, record.target


def vs6_panel() -> Explorer[Attempt]:
    """The chance of each result with a modifier, and of reaching a target."""
    return Explorer(_AttemptForm(), _report, VS6)


def _report(attempt: Attempt) -> Report:
    modifier, target = attempt.modifier, attempt.target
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
