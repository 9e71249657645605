"""The claims of The Luck in the Head, and of those who commented on it."""

from dataclasses import replace
from fractions import Fraction

from rules.core.rulings import Origin
from rules.core.words import percent
from rules.luck import TABLE, Rulings, odds, run_of_fights
from rules.luck.chapter import CHAPTER
from rules.luck.ways import FULL_TABLE, USUAL_SCORE, Way
from rules.studies.claims import Checklist, Unchecked
from rules.studies.evidence import Case, Evidence

CLAIMS = Checklist(
    CHAPTER,
    (
        Unchecked(
            "Commenters liken the rule to a gamble in the game of LIFE, and a LUCK score to that "
            "of Fighting Fantasy.",
            "Those are remarks about other games.",
        ),
    ),
)

_HALF = Fraction(1, 2)
_DICE = (4, 6, 7, 8, 10, 12, 20, 100)
_LATER_FIGHTS = (3, 5, 10, 20)


@CLAIMS.add(
    "Any die will do",
    says="You may test your luck on whichever die you like, reading it as high or low.",
    test="Each die must be lucky exactly half of the time.",
    section="it-is-a-fair-bet-but-not-a-small-one",
    remark="An odd die needs the book's own ruling, that its middle face is rolled again.",
)
def any_die(rulings: Rulings) -> Evidence:
    ruled = replace(rulings, test="any_die")
    lucky = {die: odds(rulings=ruled, die=die).chance("lucky") for die in _DICE}
    return Evidence(
        f"You are lucky {percent(lucky[6])} of the time on a d6, and {percent(lucky[7])} on a d7.",
        ["Die", "Lucky"],
        [Case([f"d{die}", percent(chance)], chance == _HALF) for die, chance in lucky.items()],
    )


@CLAIMS.add(
    "The table is ninety entries short",
    says="Another 90 entries would finish the table.",
    test="The post's entries and 90 more must fill a d100.",
    section="the-table-of-luck",
)
def ninety_more(_rulings: Rulings) -> Evidence:
    written = sum(entry.origin is Origin.SOURCE for entry in TABLE)
    missing = FULL_TABLE - written
    return Evidence(
        f"The post has {written} entries, which leaves {missing}.",
        ["Entries", "Number"],
        [
            Case(["In the post", str(written)]),
            Case(["Still to write", str(missing)], missing == 90),
        ],
    )


@CLAIMS.add(
    "A middle band spares some fights",
    says="One commenter would have nothing happen on a 3 or 4, so that some fights go by with no "
    "modifier. Another widens that to 2–5.",
    test="In both, nothing must happen some of the time, and you must be lucky as often as "
    "unlucky.",
    section="six-other-ways-to-test",
)
def middle_band(rulings: Rulings) -> Evidence:
    rows, quiet = [], []
    for band, way in (("3–4", "thirds"), ("2–5", "extremes")):
        chance = odds(rulings=replace(rulings, test=way)).chance
        nothing, lucky, unlucky = map(chance, ("nothing", "lucky", "unlucky"))
        shown = [band, *map(percent, (nothing, lucky, unlucky))]
        rows.append(Case(shown, nothing > 0 and lucky == unlucky))
        quiet.append(percent(nothing))
    return Evidence(
        f"Nothing happens in {quiet[0]} of tests the first way, and {quiet[1]} the second.",
        ["Nothing on", "Nothing", "Lucky", "Unlucky"],
        rows,
    )


@CLAIMS.add(
    "One roll can do the work of two",
    says="A commenter would skip the first roll, and make half of the table lucky. Another would "
    "split it by odd and even.",
    test="Each way must be lucky exactly half of the time, with a single die that also names the "
    "entry.",
    section="six-other-ways-to-test",
    remark="There is a catch: half of the entries can then come up only when you are lucky, and "
    "the other half only when you are unlucky.",
)
def one_roll(rulings: Rulings) -> Evidence:
    rows, chances = [], []
    for split, name in (("Low or high", "halves"), ("Odd or even", "odd_even")):
        lucky, way = odds(rulings=replace(rulings, test=name)).chance("lucky"), Way(name)
        rolls = len(way.dice) + (1 if way((1,)).number is None else 0)
        rows.append(Case([split, percent(lucky), str(rolls)], lucky == _HALF and rolls == 1))
        chances.append(percent(lucky))
    return Evidence(
        f"You are lucky {chances[0]} of the time by low or high, and {chances[1]} by odd or even.",
        ["Split", "Lucky", "Rolls"],
        rows,
    )


@CLAIMS.add(
    "LUCK that recovers lasts longer",
    says="A commenter suggests a LUCK score that drops with each test, and adds that it would be "
    "easier to keep up if failures raised it.",
    test=f"Start at LUCK {USUAL_SCORE} and test before every fight. In each fight listed below, "
    "you must be lucky more often with the score that recovers.",
    section="how-long-luck-lasts",
)
def recovering(_rulings: Rulings) -> Evidence:
    last = _LATER_FIGHTS[-1]
    wears, recovers = (
        [step.lucky for step in run_of_fights(USUAL_SCORE, last, way)]
        for way in ("wearing", "recovering")
    )
    return Evidence(
        f"By fight {last} you are lucky {percent(recovers[-1])} of the time if it recovers, and "
        f"{percent(wears[-1])} if it only wears down.",
        ["Fight", "Wears down", "Recovers"],
        [
            Case([str(fight), percent(worn), percent(kept)], kept > worn)
            for fight, (worn, kept) in enumerate(zip(wears, recovers, strict=True), start=1)
            if fight in _LATER_FIGHTS
        ],
    )
