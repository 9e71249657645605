"""The tables of the Everhammer chapter."""

from itertools import groupby, pairwise

from rules.core.dice import Die
from rules.core.words import percent
from rules.everhammer import Situation, odds
from rules.everhammer.character import MAX_ELEMENT
from rules.everhammer.dice import DICE
from rules.everhammer.panels.glyphs import glyph
from rules.everhammer.ranges import BANDS, manoeuvres_between
from rules.widgets.markup import join, tag
from rules.widgets.notes import Passage
from rules.widgets.table import Table


def dice_table() -> Passage:
    """Each die's faces, under the numbers of the ordinary die that stands in for it."""
    cards, lines = [], []
    for die in DICE.values():
        title, spans = f"{die.name.title()}: roll a d{die.sides}", _spans(die)
        faces = (
            tag("span", tag("b", numbers), glyph(die.name, face), face) for numbers, face in spans
        )
        cards.append(tag("div", tag("b", title), tag("div", faces), class_="rb-die-card"))
        lines.append(f"{title}. " + ", ".join(" ".join(span) for span in spans))
    return Passage(join(cards), "\n".join(lines))


def range_table() -> Table:
    """The manoeuvres between neighbouring bands."""
    rows = [
        [f"{BANDS[near].title()} and {BANDS[far].title()}", str(manoeuvres_between(near, far))]
        for near, far in pairwise(range(len(BANDS)))
    ]
    return Table("Crossing a band, either way", ["Between", "Manoeuvres"], rows)


def equals_table() -> Table:
    """The chance of hitting an equal, at each score."""

    def hits(score: int, *, specialty: bool) -> str:
        return percent(odds(Situation(score, score, specialty).pool).chance("success"))

    rows = [
        [str(score), hits(score, specialty=True), hits(score, specialty=False)]
        for score in range(1, MAX_ELEMENT + 1)
    ]
    return Table("Your chance to hit an equal", ["Both have", "With a specialty", "Without"], rows)


def _spans(die: Die) -> list[tuple[str, str]]:
    spans = []
    for face, alike in groupby(enumerate(die.faces, start=1), key=lambda pair: pair[1]):
        first, *rest = (number for number, _ in alike)
        spans.append((f"{first}–{rest[-1]}" if rest else str(first), face))
    return spans
