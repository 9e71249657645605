"""The combat systems side by side."""

from collections.abc import Callable, Iterator, Mapping
from itertools import cycle
from typing import Any, NamedTuple

from rules import catalogue
from rules.core.words import average, listed, percent, points, signed
from rules.core.work import finish, under
from rules.storage.comparison import COMPARISON, UNEVEN_TARGETS
from rules.studies.comparison import USUAL_TARGET, ComparedSystem, FightFigures
from rules.widgets import controls
from rules.widgets.charts import Bars, Series, colours
from rules.widgets.charts.bars import AMOUNT, CHANCE, Unit
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage, wordy_table
from rules.widgets.pending_report import ReportSteps
from rules.widgets.report import Report
from rules.widgets.table import Table

Fights = Mapping[str, FightFigures]
"""One for each system, by its name."""

_COLOURS = (colours.BLUE, colours.ORANGE, colours.GREEN, colours.PURPLE, colours.VERMILION)
_POINTS = Unit(100, "", points)


class _Measure(NamedTuple):
    title: str
    name: str
    unit: Unit
    of: Callable[[FightFigures], float | None]


_MEASURES = (
    _Measure("How long it lasts", "Rounds", AMOUNT, lambda fight: fight.rounds),
    _Measure("Throws of the dice, by both sides", "Rolls", AMOUNT, lambda fight: fight.rolls),
    _Measure("Decisions for the hero", "Decisions", AMOUNT, lambda fight: fight.decisions),
    _Measure("Rounds in which nobody is hurt", "Quiet rounds", CHANCE, lambda b: b.quiet_share),
    _Measure("Both sides fall", "Both fall", CHANCE, lambda fight: fight.both_fall),
    _Measure(
        "What one more point of edge adds to the chance to win",
        "One more point",
        _POINTS,
        lambda b: b.edge,
    ),
)


class _TargetForm(Form[int]):
    def __init__(self) -> None:
        super().__init__()
        label = "Chance in the uneven fight, in %"
        self._target = self.watch(
            controls.slider(label, round(100 * USUAL_TARGET), *UNEVEN_TARGETS)
        )
        self.main = [self._target]

    def value(self) -> int:
        percentage: int = self._target.value
        return percentage

    def _put(self, record: int) -> None:
        self._target.value = record


def compared_systems() -> Iterator[tuple[str, ComparedSystem[Any]]]:
    """Each is imported only when its turn comes, so that the panel need not wait for them."""
    for chapter in map(catalogue.chapter, catalogue.SYSTEMS):
        if "comparison" in chapter.parts:
            yield chapter.name, chapter.load("comparison").COMPARED


def comparison() -> Explorer[int]:
    """An even fight and an uneven one, in each combat system."""
    return Explorer(_TargetForm(), _report_steps, COMPARISON, slow=True)


def even_fights() -> dict[str, FightFigures]:
    """Each system's even fight, measured."""
    return {name: finish(each.figures_at(0)) for name, each in compared_systems()}


def compared_fights() -> Passage:
    """Each system's even fight, and its point of edge."""
    return wordy_table(
        "The even fights",
        {
            name: f"The hero is {c.adapter.hero(c.even)}, against {c.adapter.opposition(c.even)}. "
            f"A point of edge is {c.adapter.point_of_edge}."
            for name, c in compared_systems()
        },
    )


def _report_steps(percentage: int) -> ReportSteps:
    target = percentage / 100
    even, uneven = {}, {}
    for name, each in compared_systems():
        even[name] = yield from under(name, each.figures_at(0))
        uneven[name] = yield from under(name, each.uneven(target))
    charts = [_chart(measure, even, uneven) for measure in _MEASURES]
    tables = _summary("The even fight", even), _summary("The uneven fight", uneven, with_edge=True)
    yield Report(_headline(uneven, target), [*tables, *charts])


def _chart(measure: _Measure, even: Fights, uneven: Fights) -> Bars:
    """A system that lacks one of its two figures is left out, since no bar would read as 0."""
    series = []
    for name, colour in zip(even, cycle(_COLOURS)):
        first, second = measure.of(even[name]), measure.of(uneven[name])
        if first is not None and second is not None:
            series.append(Series(name, [first, second], colour))
    return Bars(
        title=measure.title,
        x_title="Fight",
        y_title=measure.name,
        unit=measure.unit,
        labels=["Even", "Uneven"],
        series=series,
    )


def _summary(title: str, by_system: Fights, *, with_edge: bool = False) -> Html:
    fights = by_system.values()
    rows = [["Hero's edge", *(signed(fight.points) for fight in fights)]] if with_edge else []
    rows.append(["Hero wins", *(percent(fight.success) for fight in fights)])
    rows += [[each.name, *(_figure(each, fight) for fight in fights)] for each in _MEASURES]
    return tag("div", Table(title, ["Measure", *by_system], rows).html(), class_="rb-broad")


def _figure(measure: _Measure, fight: FightFigures) -> str:
    figure = measure.of(fight)
    return "At limit" if figure is None else measure.unit.words(figure)


def _headline(fights: Fights, target: float) -> str:
    rolls = sorted((fight.rolls, name) for name, fight in fights.items())
    (fewest, quickest), (most, slowest) = rolls[0], rolls[-1]
    sentences = [
        f"With the hero's chance as near to {target:.0%} as each system allows, {quickest} is the "
        f"quickest at {average(fewest)} rolls a fight, and {slowest} the slowest at "
        f"{average(most)}."
    ]
    if still_even := [name for name, fight in fights.items() if fight.points == 0]:
        sentences.append(f"For {listed(still_even)}, the even fight is already the nearest.")
    sentences += [
        f"{name} allows an edge of {signed(fight.points)} at most, "
        f"and then the hero wins {percent(fight.success)} of the time."
        for name, fight in fights.items()
        if fight.edge is None
    ]
    return " ".join(sentences)
