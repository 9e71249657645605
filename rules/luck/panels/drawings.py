"""The drawings of the chapter on the Luck in the Head."""

from collections.abc import Iterator
from itertools import groupby

from rules.luck.rulings import TEST
from rules.luck.ways import FULL_TABLE, USUAL_DIE, Way
from rules.luck_effects.effect import LUCKY, UNLUCKY
from rules.widgets.drawings import WIDTH, box, d6, drawing, flow, label
from rules.widgets.markup import Html
from rules.widgets.notes import Passage

_ON_A_D6 = ("any_die", "thirds", "extremes")
_SHADES = {LUCKY: 0.35, UNLUCKY: 0.14}


def a_test() -> Passage:
    """The steps of a test of luck."""
    bands = _bands("any_die")
    return flow(
        "Before the first blow",
        (
            "Roll a d6 to test your luck",
            ", and ".join(f"{_span(faces)} is {verdict}" for verdict, faces in bands.items()),
        ),
        (f"Roll a d{FULL_TABLE} on the table of luck", "It tells you what happens"),
        ("Lucky? It happens to your enemy", "Unlucky? It happens to you"),
        ("Now fight, by your own game's rules",),
    )


def d6_ways() -> Passage:
    """What each face means, in the three ways to test on a d6."""
    names = {option.value: option.label for option in TEST.options}
    step, size, top, row_height = (WIDTH - 2) / USUAL_DIE, 36, 44, 54

    def shapes() -> Iterator[Html]:
        for place in range(USUAL_DIE):
            yield d6(1 + step * (place + 0.5) - size / 2, 1, place + 1, size)
        for row, way in enumerate(_ON_A_D6):
            y = top + row_height * row
            yield label(2, y + 14, names[way], anchor="start", size=13, bold=True)
            for verdict, faces in _bands(way).items():
                x, width = 1 + step * (faces[0] - 1), step * len(faces)
                yield box(x, y + 21, width, 26, shade=_SHADES.get(verdict, 0))
                yield label(x + width / 2, y + 38, verdict.title(), size=12)

    words = " ".join(
        f"{names[way]}: "
        + ", ".join(f"{verdict} on {_span(faces)}" for verdict, faces in _bands(way).items())
        + "."
        for way in _ON_A_D6
    )
    return drawing("Three ways to read a d6", words, top + row_height * len(_ON_A_D6), *shapes())


def _bands(way: str) -> dict[str, list[int]]:
    """The faces of a d6 that give each verdict."""
    read = Way(way)
    runs = groupby(range(1, USUAL_DIE + 1), lambda face: str(read((face,)).verdict))
    return {verdict: list(faces) for verdict, faces in runs}


def _span(faces: list[int]) -> str:
    return f"{faces[0]}–{faces[-1]}" if faces[1:] else str(faces[0])
