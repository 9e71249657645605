"""The panels of the brawl's chapter."""

from rules.brawl import saves
from rules.brawl.fight import MAX_GRIT, USUAL_GRIT, Setup, odds
from rules.core.words import percent
from rules.widgets import controls
from rules.widgets.explorer import Explorer
from rules.widgets.fight_charts import rounds_chart
from rules.widgets.form import Form
from rules.widgets.report import Report
from rules.widgets.ruling_controls import RulingControls


class BrawlForm(Form[Setup]):
    def __init__(self) -> None:
        super().__init__()
        self._grit = self.watch(controls.slider("Your grit", USUAL_GRIT, 1, MAX_GRIT))
        self._switches = RulingControls(self, saves.RULINGS)
        self.main = [self._grit]
        self.extras = [self._switches.widget]

    def value(self) -> Setup:
        return Setup(self._grit.value, self._switches.value())

    def _put(self, record: Setup) -> None:
        self._grit.value = record.grit
        self._switches.load(record.rulings)


def explorer() -> Explorer[Setup]:
    """The odds of a whole brawl."""
    return Explorer(BrawlForm(), _report, saves.EXPLORER)


def _report(setup: Setup) -> Report:
    brawl = odds(setup.grit, setup.rulings)
    headline = f"You win {percent(brawl.chance('win'))} of the time."
    return Report(headline, [rounds_chart({"Chance": brawl})])
