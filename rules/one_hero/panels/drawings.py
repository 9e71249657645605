"""The chapter's drawings: a round, and the range bands."""

from collections.abc import Iterator

from rules.core.words import count
from rules.one_hero.fray import FELLS_ON
from rules.one_hero.ranges import BANDS, CLOSE, DISTANT
from rules.one_hero.turns import ACTIONS
from rules.widgets.drawings import WIDTH, arrow, box, drawing, flow, label
from rules.widgets.markup import Html
from rules.widgets.notes import Passage


def a_round() -> Passage:
    return flow(
        "A round",
        (
            f"You take {ACTIONS} actions",
            "To attack, test Strength or Dexterity.",
            "On a hit, roll damage, less their Soak.",
        ),
        (
            "Once a turn, after an attack: Fray",
            f"Roll your Fray Die. On {FELLS_ON} or more,",
            "one Minion (a weak enemy) falls.",
        ),
        (
            "Each enemy attacks you",
            "Test an Attribute to defend. If you fail,",
            "take its damage, less your Soak.",
        ),
        ("Are half of them down?", "Test Morale. If you pass, they give up."),
        again=True,
    )


def range_bands() -> Passage:
    width = WIDTH / len(BANDS)

    def shapes() -> Iterator[Html]:
        yield label(2, 13, "You", anchor="start", bold=True)
        yield arrow(34, 9, WIDTH - 2, 9)
        for band, name in enumerate(BANDS):
            left, middle = band * width, (band + 0.5) * width
            yield box(left + 1, 21, width - 3, 60, shade=0.1 * (DISTANT - band))
            yield label(middle, 40, name.title(), bold=True)
            for row, line in enumerate(_how_far(band)):
                yield label(middle, 57 + 15 * row, line, size=13)

    words = (f"{name.title()}: {' '.join(_how_far(band))}." for band, name in enumerate(BANDS))
    return drawing("The range bands", " ".join(words), 83, *shapes())


def _how_far(band: int) -> tuple[str, str]:
    if band == CLOSE:
        return "arm's", "length"
    if band == DISTANT:
        return "out of", "the fight"
    return count(band, "Move"), "away"
