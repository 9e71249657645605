"""The advantage duel on one page."""

from rules.core.rulings import Origin
from rules.core.words import signed
from rules.duel import Rulings
from rules.duel.blows import FACES, LOWEST_HIT, MAX_ADVANTAGE, WIDE_GAP
from rules.duel.panels.tables import advantage_table, hit_table
from rules.widgets.markup import Html
from rules.widgets.printing.layout import (
    columns,
    grid,
    line,
    part,
    reference,
    ruled,
    says,
    steps,
)

_MOST = signed(MAX_ADVANTAGE)
_CREDIT = (
    'The duel is from "Take that, rules monster!", on the mindforcegames blog, 16 February 2021: '
    "mindforcegames.blogspot.com."
)


def sheet(rulings: Rulings) -> Html:
    body = columns(_setting_up(rulings), _round(rulings), _story(rulings), _tables(rulings))
    return reference("duel", "The Advantage Duel", rulings, body, credit=_CREDIT)


def _setting_up(rulings: Rulings) -> Html:
    return part(
        "Before you start",
        line(
            says(
                f"Take a d{len(FACES)} for the *attacker* and another for the *defender*.",
                Origin.SOURCE,
            )
        ),
        line(ruled(rulings, "opening", lead="Who starts with Advantage")),
    )


def _round(rulings: Rulings) -> Html:
    return part(
        "A round",
        steps(
            says("*Both roll.*", Origin.SOURCE),
            _spending(rulings),
            [
                says(f"*{LOWEST_HIT} or more hits*, and wounds the other side.", Origin.SOURCE),
                ruled(rulings, "doubles_block"),
            ],
            [
                ruled(rulings, "low_roller_gains", bold=["gains Advantage"]),
                says(
                    f"That is one point, or {_MOST} if the dice differ by {WIDE_GAP} or more. "
                    "Equal dice give none.",
                    Origin.SOURCE,
                ),
                ruled(rulings, "next_advantage"),
                ruled(rulings, "unused"),
            ],
        ),
        line(ruled(rulings, "the_end", lead="The end")),
    )


def _spending(rulings: Rulings) -> list[Html | None]:
    return [
        ruled(rulings, "rerolls", lead="Spend Advantage"),
        ruled(rulings, "own_die_only"),
        ruled(rulings, "certainty"),
        ruled(rulings, "certain_dice") if rulings.certainty else None,
    ]


def _story(rulings: Rulings) -> Html:
    return part(
        "Telling the story", line(ruled(rulings, "telling", bold=["block", "feint", "sacrifice"]))
    )


def _tables(rulings: Rulings) -> list[Html]:
    tables = {"Who is hurt": hit_table(rulings), "Who gains Advantage": advantage_table(rulings)}
    notes = (
        "*Hit*: defender is hurt. *Wound*: attacker is hurt.",
        "*Plus* is the attacker's, and *minus* the defender's.",
    )
    return [
        part(heading, line(says(note, Origin.INFERRED)), grid(table))
        for (heading, table), note in zip(tables.items(), notes, strict=True)
    ]
