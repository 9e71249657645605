"""The charts and phrases that several luck panels share."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core.words import percent
from rules.luck import TABLE, Entry
from rules.luck.table import NINETY, ORIGINAL_TEN
from rules.luck.trial_odds import TrialOdds
from rules.luck.ways import NOTHING, Way
from rules.luck_effects.effect import LUCKY, UNLUCKY
from rules.luck_effects.grades import GRADES
from rules.widgets.charts import Series, colours
from rules.widgets.charts.strips import Strips

COLOURS = {LUCKY: colours.BLUE, NOTHING: colours.GREY, UNLUCKY: colours.VERMILION}

_GRADE_COLOURS = (colours.GREY, colours.ORANGE, colours.PURPLE)


def chances_in_words(odds: TrialOdds) -> str:
    lucky, unlucky = percent(odds.chance(LUCKY)), percent(odds.chance(UNLUCKY))
    rest = f" Nothing happens in the other {percent(p)}." if (p := odds.chance(NOTHING)) else ""
    return f"You are lucky {lucky} of the time, and unlucky {unlucky}.{rest}"


def grades_chart() -> Strips:
    """The mix of grades in the post's ten, in the book's ninety, and in each half of the table."""

    def half(way: str, verdict: str) -> Sequence[Entry]:
        return [entry for entry in TABLE if Way(way).allows(entry.number, verdict)]

    parts = {
        "The post's ten": ORIGINAL_TEN,
        "The book's ninety": NINETY,
        "Low numbers": half("halves", UNLUCKY),
        "High numbers": half("halves", LUCKY),
        "Odd numbers": half("odd_even", UNLUCKY),
        "Even numbers": half("odd_even", LUCKY),
    }
    series = [
        Series(
            grade.title(),
            [Fraction(sum(e.grade == grade for e in part), len(part)) for part in parts.values()],
            colour,
        )
        for grade, colour in zip(GRADES, _GRADE_COLOURS, strict=True)
    ]
    return Strips(
        title="The mix of grades",
        x_title="Share of entries",
        y_title="Part of the table",
        labels=list(parts),
        series=series,
    )
