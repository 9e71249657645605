"""The advantage duel on one page."""

from rules.core.rulings import Origin
from rules.core.words import signed
from rules.duel import Rulings
from rules.duel.blows import FACES, LOWEST_HIT, MAX_ADVANTAGE, WIDE_GAP
from rules.duel.fight import USUAL_WOUNDS
from rules.duel.panels.tables import advantage_table, hit_table
from rules.widgets.markup import Html
from rules.widgets.printing.layout import (
    columns,
    grid,
    line,
    part,
    points,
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
            ),
            ruled(rulings, "the_end", f"Each side can take *{USUAL_WOUNDS} wounds*."),
        ),
        line(ruled(rulings, "opening", lead="Who starts with Advantage")),
    )


def _round(rulings: Rulings) -> Html:
    gainer = {False: "higher", True: "lower"}
    return part(
        "A round",
        steps(
            says("*Both roll.*", Origin.SOURCE),
            _spending(rulings),
            [
                says(f"*{LOWEST_HIT} or more hits*, and wounds the other side.", Origin.SOURCE),
                ruled(
                    rulings,
                    "doubles_block",
                    {False: "High doubles wound both.", True: "Doubles wound nobody."},
                ),
            ],
            [
                ruled(
                    rulings,
                    "low_roller_gains",
                    {
                        value: f"*The {die} die gains Advantage* for the next round."
                        for value, die in gainer.items()
                    },
                ),
                says(
                    f"That is one point, or {_MOST} if the dice differ by {WIDE_GAP} or more. "
                    "Equal dice give none.",
                    Origin.SOURCE,
                ),
                ruled(rulings, "next_advantage", "Go by the dice as they lie after any rerolls."),
            ],
        ),
        line(ruled(rulings, "the_end", "Go on until somebody has no wounds left. Both can fall.")),
    )


def _spending(rulings: Rulings) -> list[Html]:
    certainty = {
        False: "Advantage buys nothing else.",
        True: f"Or spend {_MOST} to make your miss a hit, or their hit a miss.",
    }
    unchanged = "That leaves the dice as they lie" + (
        ", so it cannot get through a double." if rulings.doubles_block else "."
    )
    return [
        ruled(
            rulings,
            "rerolls",
            "*Spend Advantage.* Each point buys one reroll, and the new roll stands.",
        ),
        ruled(
            rulings,
            "own_die_only",
            {False: "Reroll your die or theirs.", True: "Reroll only your own die."},
        ),
        ruled(rulings, "certainty", certainty),
        *([ruled(rulings, "certain_dice", unchanged)] if rulings.certainty else []),
        ruled(rulings, "unused", "What you do not spend now is lost."),
    ]


def _story(rulings: Rulings) -> Html:
    words = (
        "*Block:* nobody is hurt, and the dice are equal or a hit was parried.",
        "*Feint:* nobody is hurt, but one side gains Advantage.",
        "*Sacrifice:* one side takes a wound, and gains Advantage all the same.",
    )
    return part("Telling the story", points(*(ruled(rulings, "telling", each) for each in words)))


def _tables(rulings: Rulings) -> list[Html]:
    tables = {"Who is hurt": hit_table(rulings), "Who gains Advantage": advantage_table(rulings)}
    notes = (
        "*Hit* wounds the defender, and *Wound* the attacker.",
        "*Plus* is the attacker's, and *minus* the defender's.",
    )
    return [
        part(heading, line(ruled(rulings, "tables", note)), grid(table))
        for (heading, table), note in zip(tables.items(), notes, strict=True)
    ]
