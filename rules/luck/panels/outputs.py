"""The charts and phrases that several luck panels share."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core.words import percent
from rules.luck import TABLE, Entry
from rules.luck.gamble import Gamble
from rules.luck.ninety import NINETY
from rules.luck.original_ten import ORIGINAL_TEN
from rules.luck.trial_odds import TrialOdds
from rules.luck.ways import LUCKY, NOTHING, UNLUCKY, Way
from rules.luck_effects.grades import GRADES
from rules.widgets.charts import Series, colours
from rules.widgets.charts.strips import Strips

COLOURS = {LUCKY: colours.BLUE, NOTHING: colours.GREY, UNLUCKY: colours.VERMILION}
KIND_NAMES = {
    "to_hit": "To hit",
    "damage": "Damage",
    "initiative": "Initiative",
    "prone": "Falls prone",
    "disarmed": "Disarmed",
    "lost_rounds": "Cannot act",
}

_SLIGHT_GAIN = 0.01
_GRADE_COLOURS = (colours.GREY, colours.ORANGE, colours.PURPLE)


def chances_in_words(odds: TrialOdds) -> str:
    lucky, unlucky = percent(odds.chance(LUCKY)), percent(odds.chance(UNLUCKY))
    rest = f" The other {percent(p)}, nothing happens." if (p := odds.chance(NOTHING)) else ""
    return f"You are lucky {lucky} of the time, and unlucky {unlucky}.{rest}"


def gamble_in_words(gamble: Gamble, goal: str) -> str:
    before, after = percent(gamble.untested), percent(gamble.tested)
    if before == after:
        how_much = "next to no" if gamble.gain else "no"
        return f"It makes {how_much} difference: your chance to {goal} is {before} either way."
    verdict = "Yes" if gamble.gain > 0 else "No"
    if abs(gamble.gain) < _SLIGHT_GAIN:
        verdict += ", but only just" if gamble.gain > 0 else ", though it is close"
    return f"{verdict}: a test takes your chance to {goal} from {before} to {after}."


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
