"""Drawings that explain the rules: one attack, a round, and the range bands."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rules.core.words import count
from rules.everhammer import Rulings, Situation, reading, roll
from rules.everhammer.dice import tally
from rules.everhammer.panels.glyphs import GRID, die_shapes
from rules.everhammer.ranges import BANDS, FREE_MANOEUVRES, fatigue_for, manoeuvres_between
from rules.everhammer.throw import Fallen
from rules.widgets.drawings import WIDTH, arrow, box, drawing, flow, label
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage

_DIE = 36
_BAND_WIDTH, _BAND_HEIGHT = 64, 32


def one_attack(situation: Situation, faces: Sequence[str]) -> Passage:
    """A Fire attack with no powers or help: where its dice come from, and how they are read."""
    result = roll(situation.pool).roll(faces).state.result
    assert result, "The faces must finish the roll, so none may be hammer+."
    theirs = f"Their Fire: {situation.against}"
    sources = {
        "blue": f"Your Fire: {situation.element}",
        "yellow": "Specialty",
        "black": theirs,
        "purple": theirs,
    }
    symbols = tally(faces)
    outcome = (
        f"{count(symbols.hammers, 'hammer')}, {symbols.swords} cancelled, "
        f"{result.net} left: {count(reading.degree(result.net), 'wound')}"
    )
    fallen = ", ".join(" ".join(die) for die in result.fallen)
    return drawing(
        "One attack",
        f"{'. '.join(dict.fromkeys(sources.values()))}. You roll {fallen}. {outcome}",
        98,
        _over_runs([sources[colour] for colour, _ in result.fallen], 13),
        _dice_in_a_row(result.fallen, 20),
        _over_runs(["" if face == "blank" else face for face in faces], 70),
        label(WIDTH / 2, 93, outcome, size=13, bold=True),
    )


def a_round() -> Passage:
    """A fight, from one round to the next."""
    extra = fatigue_for(FREE_MANOEUVRES + 1, Rulings())
    return flow(
        "After initiative, until one side is out",
        ("Go to the next slot", "Its side picks somebody who", "has not acted this round."),
        (
            "They take a turn",
            f"One action and {count(FREE_MANOEUVRES, 'free manoeuvre')}.",
            f"More manoeuvres cost {extra} fatigue each.",
        ),
        ("If that was the last slot", "a new round starts, in the same order."),
        again=True,
    )


def range_bands() -> Passage:
    """The bands in a row, with the manoeuvres between each and the next."""
    step = (WIDTH - _BAND_WIDTH - 2) / (len(BANDS) - 1)
    middles = [1 + _BAND_WIDTH / 2 + step * band for band in range(len(BANDS))]
    costs = {pair: manoeuvres_between(*pair) for pair in pairwise(range(len(BANDS)))}

    def shapes() -> Iterator[Html]:
        for band, middle in enumerate(middles):
            shade = round(0.3 / (band + 1), 2)
            yield box(middle - _BAND_WIDTH / 2, 1, _BAND_WIDTH, _BAND_HEIGHT, shade=shade)
            yield label(middle, 21, BANDS[band].title(), size=12, bold=True)
        for (near, far), cost in costs.items():
            left, right = middles[near] + 5, middles[far] - 5
            yield arrow(left, 45, right, 45)
            yield arrow(right, 45, left, 45)
            yield label((left + right) / 2, 65, str(cost), size=16, bold=True)

    words = " ".join(
        f"{BANDS[near].title()} to {BANDS[far].title()}: {count(cost, 'manoeuvre')}."
        for (near, far), cost in costs.items()
    )
    return drawing("How many manoeuvres it takes to move", words, 70, *shapes())


def _dice_in_a_row(fallen: Fallen, top: float) -> Iterator[Html]:
    step = WIDTH / len(fallen)
    for place, die in enumerate(fallen):
        left = step * place + (step - _DIE) / 2
        yield tag(
            "g", die_shapes(*die), transform=f"translate({left:g} {top}) scale({_DIE / GRID})"
        )


def _over_runs(words: Sequence[str], y: float) -> Iterator[Html]:
    """Given a word for each die in a row, one label for each run of the same word."""
    step, first = WIDTH / len(words), 0
    for word, run in groupby(words):
        size = len(list(run))
        if word:
            yield label(step * (first + size / 2), y, word, size=12)
        first += size
