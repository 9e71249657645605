"""The four combat systems side by side."""

from collections.abc import Callable
from typing import NamedTuple

from rules.core.words import average, percent, points, signed
from rules.core.work import finish, under
from rules.studies.comparison import CONTENDERS, USUAL_TARGET, Bout
from rules.widgets import controls
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.charts.bars import AMOUNT, CHANCE, Unit
from rules.widgets.form import Form
from rules.widgets.notes import Passage, wordy_table
from rules.widgets.report import Report
from rules.widgets.slow_explorer import Instalments, SlowExplorer
from rules.widgets.table import Table

_NAMES = [each.name for each in CONTENDERS]
_POINTS = Unit(100, "", points)


class _Measure(NamedTuple):
    title: str
    y_title: str
    unit: Unit
    of: Callable[[Bout], float]


_MEASURES = (
    _Measure("How long it lasts", "Rounds", AMOUNT, lambda bout: bout.rounds),
    _Measure("Throws of the dice, by both sides", "Rolls", AMOUNT, lambda bout: bout.rolls),
    _Measure("Decisions for the hero", "Decisions", AMOUNT, lambda bout: bout.decisions),
    _Measure(
        "Rounds in which nobody is hurt", "Share of rounds", CHANCE, lambda bout: bout.quiet_share
    ),
    _Measure("Both sides fall", "Chance", CHANCE, lambda bout: bout.both_fall),
    _Measure("What one more point of edge adds", "Points of chance", _POINTS, lambda b: b.edge),
)


class _TargetForm(Form[float]):
    def __init__(self) -> None:
        super().__init__()
        label = "Hero's chance in the uneven fight, in %"
        self._target = self.watch(controls.slider(label, round(100 * USUAL_TARGET), 5, 95))
        self.main = [self._target]

    def value(self) -> float:
        percentage: int = self._target.value
        return percentage / 100


def comparison() -> SlowExplorer[float]:
    """An even fight and an uneven one, in each combat system."""
    return SlowExplorer(_TargetForm(), _instalments)


def even_fights() -> dict[str, Bout]:
    """Each system's even fight, measured."""
    return {each.name: finish(each.bout(0)) for each in CONTENDERS}


def compared_fights() -> Passage:
    """Each system's even fight, and its point of edge."""
    return wordy_table(
        "The even fights",
        {
            c.name: f"The hero is {c.arena.hero(c.even)}, against {c.arena.opposition(c.even)}. "
            f"A point of edge is {c.arena.edge}."
            for c in CONTENDERS
        },
    )


def _instalments(target: float) -> Instalments:
    even, uneven = [], []
    for each in CONTENDERS:
        even.append((yield from under(each.name, each.bout(0))))
        uneven.append((yield from under(each.name, each.uneven(target))))
    fights = Table(
        "The hero's chance to win",
        ["System", "Even", "Edge", "Uneven"],
        [
            [name, percent(level.success), signed(tilted.points), percent(tilted.success)]
            for name, level, tilted in zip(_NAMES, even, uneven, strict=True)
        ],
    )
    charts = [
        Bars(
            title=measure.title,
            x_title="System",
            y_title=measure.y_title,
            unit=measure.unit,
            labels=_NAMES,
            series=[
                Series("Even", list(map(measure.of, even)), colours.BLUE),
                Series("Uneven", list(map(measure.of, uneven)), colours.ORANGE),
            ],
        )
        for measure in _MEASURES
    ]
    yield Report(_headline(uneven, target), [fights, *charts])


def _headline(uneven: list[Bout], target: float) -> str:
    rolls = sorted(zip((bout.rolls for bout in uneven), _NAMES, strict=True))
    (fewest, quickest), (most, slowest) = rolls[0], rolls[-1]
    return (
        f"When the hero wins about {target:.0%} of the time, {quickest} settles it in "
        f"{average(fewest)} rolls, and {slowest} takes {average(most)}."
    )
