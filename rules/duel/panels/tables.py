"""The tables of the duel's chapter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.core.errors import one_of
from rules.core.words import count, percent, points, signed
from rules.duel import Rulings, advice, vs6
from rules.duel.blows import FACES, advantage_from, outcome
from rules.duel.fight import Setup
from rules.duel.panels.form import TACTIC_LABELS, advantage_label
from rules.duel.sides import ATTACKER, NAMES, Pair, Side
from rules.duel.tactics import BEST
from rules.widgets.markup import Html, tag
from rules.widgets.table import Table

FACE_LABELS = [str(face) for face in FACES]
SCORE_NOTE = tag(
    "p", "A score is the chance to win, plus half the chance that both fall.", class_="rb-hint"
)

_EVEN_DUELS = (1, 3, 10)
_BLOWS = {
    (False, False): ("Miss", ""),
    (True, False): ("Hit", "rb-for"),
    (False, True): ("Wound", "rb-against"),
    (True, True): ("Both", "rb-mixed"),
}


@dataclass(frozen=True, repr=False)
class DiceTable(Table):
    """A cell for each pair of dice, with a heading for each die and a tint for each cell."""

    dice: tuple[str, str]
    """The names of the die across and of the die down."""
    tints: Sequence[Sequence[str]]

    @classmethod
    def of(
        cls,
        title: str,
        cell: Callable[[Pair], tuple[str, str]],
        dice: tuple[str, str] = ("Attacker's die", "Defender's die"),
    ) -> "DiceTable":
        """`cell` gives the words and the tint for a pair of dice."""
        grid = [[cell((across, down)) for across in FACES] for down in FACES]
        return cls(
            title,
            [f"{dice[1]} ↓ {dice[0]} →", *FACE_LABELS],
            [
                [face, *(words for words, _ in row)]
                for face, row in zip(FACE_LABELS, grid, strict=True)
            ],
            dice,
            [[tint for _, tint in row] for row in grid],
        )

    def html(self, *, titled: bool = True) -> Html:
        across = tag("th", self.dice[0], colspan=len(FACES), scope="col")
        down = tag("th", tag("span", self.dice[1]), rowspan=len(FACES), scope="rowgroup")
        head = [
            tag("tr", tag("td", colspan=2, rowspan=2), across),
            tag("tr", (tag("th", face, scope="col") for face in FACE_LABELS)),
        ]
        body = (
            tag(
                "tr",
                down if face == FACE_LABELS[0] else None,
                tag("th", face, scope="row"),
                (tag("td", c, class_=tint or None) for c, tint in zip(cells, tints, strict=True)),
            )
            for (face, *cells), tints in zip(self.rows, self.tints, strict=True)
        )
        return tag(
            "figure",
            tag("figcaption", self.title) if titled else None,
            tag("table", tag("thead", head), tag("tbody", body), class_="rb-dice-table"),
            class_="rb-figure",
        )


def hit_table(rulings: Rulings | None = None) -> Table:
    """Who is wounded, for every pair of dice.

    Args:
        rulings: The rulings to read the dice by. The defaults, if there are none.
    """
    ruled = Rulings.or_defaults(rulings)
    return DiceTable.of(
        "Who is hurt. “Hit” means the defender is, and “Wound” means the attacker is.",
        lambda dice: _BLOWS[outcome(dice, ruled)[:2]],
    )


def advantage_table(rulings: Rulings | None = None) -> Table:
    """Who gains Advantage, for every pair of dice.

    Args:
        rulings: The rulings to read the dice by. The defaults, if there are none.
    """
    ruled = Rulings.or_defaults(rulings)
    return DiceTable.of(
        "Who gains Advantage. A plus goes to the attacker, and a minus to the defender.",
        lambda dice: _tinted(advantage_from(dice, ruled)),
    )


def vs6_table(reading: str) -> Table:
    """What VS6 gives for every pair of dice.

    Args:
        reading: How the dice are read: "subtract" or "lower".
    """
    titles = {"subtract": "VS6 by subtracting", "lower": "VS6 by the lower die"}
    read = vs6.READINGS[one_of("The reading", reading, list(titles))]
    return DiceTable.of(
        titles[reading], lambda dice: _tinted(read(dice)), ("Plus die", "Minus die")
    )


def tactics_table() -> Table:
    """Each tactic's score against best play, in even duels from short to long."""
    scores = [advice.tactic_scores(Setup(each, each), ATTACKER) for each in _EVEN_DUELS]
    return Table(
        "Your score against best play, by the wounds that each side starts with",
        ["Your tactic", *(count(each, "wound") for each in _EVEN_DUELS)],
        [
            [label, *(percent(each[tactic]) for each in scores)]
            for tactic, label in TACTIC_LABELS.items()
        ],
    )


def advantage_worth(setup: Setup) -> Table:
    """The attacker's score under each starting Advantage."""
    scores = advice.advantage_scores(setup)
    return Table(
        "What Advantage does to the attacker's score",
        ["Who starts with it", "Score", "Change"],
        [
            [advantage_label(advantage), percent(score), points(score - scores[0])]
            for advantage, score in reversed(scores.items())
        ],
    )


def tactic_costs(setup: Setup, side: Side) -> Table:
    """A side's score under each tactic, against the other side's."""
    scores = advice.tactic_scores(setup, side)
    return Table(
        f"What the {NAMES[side]}'s tactic does to their score",
        ["Tactic", "Score", "Change"],
        [
            [TACTIC_LABELS[tactic], percent(score), points(score - scores[BEST])]
            for tactic, score in scores.items()
        ],
    )


def _tinted(value: int) -> tuple[str, str]:
    return signed(value), "rb-for" if value > 0 else "rb-against" if value else ""
