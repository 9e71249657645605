"""The chapter's drawings: a round, and how to read a throw."""

from collections.abc import Sequence

from rules.core.words import signed
from rules.duel.blows import FACES, LOWEST_HIT, MAX_ADVANTAGE, WIDE_GAP, exchange
from rules.duel.sides import NAMES, Hand, Pair
from rules.widgets.drawings import d6, drawing, flow, label
from rules.widgets.notes import Passage

_HEADING_HEIGHT, _ROW_HEIGHT = 20, 48
_DIE_SIZE = 36
_DIE_CENTRES, _WORDS_LEFT = (30, 100), 142
_WHO_HITS = {
    (False, False): "Both miss.",
    (True, False): "The attacker hits.",
    (False, True): "The defender hits.",
    (True, True): "Both hit.",
}


def a_round() -> Passage:
    return flow(
        "A round",
        (f"Each side rolls a d{len(FACES)}",),
        ("Do you have Advantage?", "Spend it now to reroll a die, or lose it."),
        (f"A roll of {LOWEST_HIT} or more hits", "Each hit gives the other side a wound."),
        (
            "The higher die gains Advantage",
            f"It gets +1 for the next round, or {signed(MAX_ADVANTAGE)}",
            f"if it is higher by {WIDE_GAP} or more.",
        ),
        again=True,
    )


def throws(examples: Sequence[Pair] = ((5, 2), (1, 3), (6, 4), (2, 2))) -> Passage:
    """Each pair of dice, the attacker's first, beside what it does."""
    shapes = [
        label(centre, 13, name.capitalize(), size=13)
        for centre, name in zip(_DIE_CENTRES, NAMES.values(), strict=True)
    ]
    lines = []
    for row, dice in enumerate(examples):
        top, (blows, gain) = _HEADING_HEIGHT + row * _ROW_HEIGHT, _reading(dice)
        for centre, face in zip(_DIE_CENTRES, dice, strict=True):
            shapes.append(d6(centre - _DIE_SIZE / 2, top, face, _DIE_SIZE))
        shapes.append(label(_WORDS_LEFT, top + 14, blows, anchor="start", bold=True))
        shapes.append(label(_WORDS_LEFT, top + 32, gain, anchor="start"))
        lines.append(f"Attacker {dice[0]}, defender {dice[1]}: {blows} {gain}")
    height = _HEADING_HEIGHT + len(examples) * _ROW_HEIGHT - 8
    return drawing("Reading the dice", " ".join(lines), height, *shapes)


def _reading(dice: Pair) -> tuple[str, str]:
    result = exchange(*dice)
    blows = _WHO_HITS[result.attacker_hits, result.defender_hits]
    if not result.advantage:
        return blows, "No Advantage."
    return blows, f"Advantage +{abs(result.advantage)}: {NAMES[Hand(result.advantage).holder]}."
