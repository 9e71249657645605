"""How a LUCK score wears down, or holds, over a run of fights."""

from rules.core.words import average, count, percent
from rules.luck import run_of_fights
from rules.luck.saves import MOST_FIGHTS, RUN, TOP_SCORE, Run
from rules.luck.ways import USUAL_SCORE, WITH_SCORE
from rules.widgets import controls
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.report import Report
from rules.widgets.table import Table

_USUAL_FIGHTS = 8
_LOOKS = (("Wears down", colours.ORANGE), ("Recovers", colours.BLUE))


class _RunForm(Form[Run]):
    def __init__(self) -> None:
        super().__init__()
        self._score = self.watch(controls.slider("Starting LUCK", USUAL_SCORE, 0, TOP_SCORE))
        self._fights = self.watch(controls.slider("Fights", _USUAL_FIGHTS, 1, MOST_FIGHTS))
        self.main = [controls.box("rb-sides", self._score, self._fights)]

    def value(self) -> Run:
        return Run(self._score.value, self._fights.value)

    def _put(self, record: Run) -> None:
        self._score.value, self._fights.value = record.score, record.fights


def run_panel() -> Explorer[Run]:
    """Both kinds of LUCK score, side by side."""
    return Explorer(_RunForm(), _report, RUN)


def _report(setup: Run) -> Report:
    score, fights = setup.score, setup.fights
    runs = {
        look: run_of_fights(score, fights, test)
        for look, test in zip(_LOOKS, WITH_SCORE, strict=True)
    }
    wearing, recovering = runs.values()
    numbers = [str(fight) for fight in range(1, fights + 1)]
    scores = range(TOP_SCORE + 1)
    return Report(
        f"Before fight {fights} you are lucky {percent(wearing[-1].lucky)} of the time if LUCK "
        f"wears down, and {percent(recovering[-1].lucky)} if it recovers.",
        [
            Bars(
                title="Your chance of being lucky",
                x_title="Fight",
                labels=numbers,
                partial=True,
                series=[
                    Series(name, [step.lucky for step in run], colour)
                    for (name, colour), run in runs.items()
                ],
            ),
            Bars(
                title=f"Your LUCK after {count(fights, 'fight')}",
                x_title="LUCK",
                labels=[str(each) for each in scores],
                series=[
                    Series(name, [run[-1].scores.get(each, 0) for each in scores], colour)
                    for (name, colour), run in runs.items()
                ],
            ),
            Table(
                "On average, over the whole run",
                ["If LUCK", "Lucky tests", "LUCK left"],
                [
                    [name, average(sum(step.lucky for step in run)), average(run[-1].mean_score)]
                    for (name, _), run in runs.items()
                ],
            ),
        ],
        {
            "If LUCK wears down, your chance before the last fight": wearing[-1].lucky,
            "If LUCK recovers, your chance before the last fight": recovering[-1].lucky,
        },
    )
