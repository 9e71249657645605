"""The claims of Everhammer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from rules.core.words import Chance, average, percent
from rules.everhammer import Pool, Rulings, Situation, odds
from rules.everhammer.chapter import CHAPTER
from rules.everhammer.character import MAX_ELEMENT
from rules.everhammer.dice import tally
from rules.everhammer.ranges import ENGAGED, EXTREME, fatigue_for, manoeuvres_between
from rules.studies.claims import Checklist, Unchecked
from rules.studies.evidence import Case, Evidence

CLAIMS = Checklist(
    CHAPTER,
    (
        Unchecked(
            "A Major power probably does more in the story than its dice suggest.",
            "What it does in the story is up to the GM.",
        ),
        Unchecked(
            "Warhammer is over-complicated and Everway over-simple, and this blend ran well from "
            "its first draft.",
            "That is the author's taste, and what happened at the author's table.",
        ),
    ),
)

_ORDINARY = 3
_SCORES = range(_ORDINARY, MAX_ELEMENT + 1)
_SHOWN = 4
_SIMILAR, _POTENT = 5, 10  # In percentage points.
_NEARLY_FRESH = 1
_ROUNDS = 5
_V = "\N{NO-BREAK SPACE}v\N{NO-BREAK SPACE}"
_DASH = manoeuvres_between(EXTREME, ENGAGED)


@CLAIMS.add(
    "You hit an equal more often than not",
    says="Against a foe as good as you, your chance to hit is over half, unless your score is 2.",
    test=f"With a yellow die, each score from {_ORDINARY} up must hit more than half of the time.",
    section="do-you-hit-an-equal-more-often-than-not",
    remark="The post says that attacks often have a yellow, so the test gives you one. The post "
    "makes an exception for a score of 2, and we assume that it means 1 as well.",
)
def equals(rulings: Rulings) -> Evidence:
    hits, rows = {}, []
    for score in range(1, MAX_ELEMENT + 1):
        hits[score] = _hits(_attack(score, score).pool, rulings)
        bare = _hits(Situation(score, score).pool, rulings)
        passed = 2 * hits[score] > 1 if score in _SCORES else None
        rows.append(Case([str(score), percent(hits[score]), percent(bare)], passed))
    return Evidence(
        f"A score of {_ORDINARY} hits {percent(hits[_ORDINARY])} of the time, {_SHOWN} hits "
        f"{percent(hits[_SHOWN])}, and {MAX_ELEMENT} hits {percent(hits[MAX_ELEMENT])}.",
        ["Both have", "With a yellow", "Without"],
        rows,
    )


@CLAIMS.add(
    "A black turned purple is like an extra black",
    says="Turning a black die purple does about as much as adding a black, and is slightly better "
    "for the defender, since the attacker meets more bad symbols.",
    test="Attack an equal, with a yellow die. You must hit less often against the purple than "
    f"against the extra black, but by no more than {_SIMILAR} percentage points. You must also "
    "roll more skulls on average.",
    section="is-turning-a-black-die-purple-like-adding-a-black",
)
def purple(rulings: Rulings) -> Evidence:
    def pools(score: int) -> tuple[Pool, Pool]:
        attack = _attack(score, score)
        return replace(attack, defences=1).pool, attack.pool.plus("black")

    hits = {score: [_hits(pool, rulings) for pool in pools(score)] for score in _SCORES}
    rows = [
        Case(
            [f"Hits at {score}", percent(turned), percent(added)],
            0 < 100 * (added - turned) <= _SIMILAR,
        )
        for score, (turned, added) in hits.items()
    ]
    skulls = [
        sum(tally(die.faces).skulls / die.sides for die in pool.dice()) for pool in pools(_SHOWN)
    ]
    more, fewer = (f"{mean:.2f}" for mean in skulls)
    turned, added = map(percent, hits[_SHOWN])
    return Evidence(
        f"At a score of {_SHOWN} you hit {turned} of the time against the purple, and {added} "
        f"against the extra black. You roll {more} skulls on average, against {fewer}.",
        ["The attacker", "Turned purple", "Extra black"],
        [*rows, Case([f"Skulls at {_SHOWN}", more, fewer], skulls[0] > skulls[1])],
    )


@CLAIMS.add(
    "A Major defence is potent",
    says="The extra purple die for each level of a Major defensive power is a strong effect.",
    test="Attack an equal, with a yellow die. Against a Major 1 defence, your chance to hit must "
    f"be at least {_POTENT} percentage points lower than against an ordinary defensive power.",
    section="making-a-roll",
)
def major_defence(rulings: Rulings) -> Evidence:
    hits = {
        score: [
            _hits(replace(_attack(score, score), defences=1, defence_major=level).pool, rulings)
            for level in (0, 1)
        ]
        for score in _SCORES
    }
    ordinary, major = map(percent, hits[_SHOWN])
    return Evidence(
        f"At a score of {_SHOWN}, you hit {ordinary} of the time against an ordinary defence, and "
        f"{major} against Major 1.",
        ["Score", "Ordinary", "Major 1"],
        [
            Case([str(score), *map(percent, pair)], 100 * (pair[0] - pair[1]) >= _POTENT)
            for score, pair in hits.items()
        ],
    )


@CLAIMS.add(
    "When outmatched, change Element",
    says="If your foe's pool is better than yours, attack with a different Element.",
    test="Say that you have Fire 4 against their 5, and Air 3 against their 3, with a yellow die "
    "for either. Air must hit more often. The same must hold at other scores.",
    section="which-element",
    remark="Your own score matters as well as the gap, so do not swap a very high Element for a "
    "low one. The post does not say how far to go, and the test tries only a score 1 point lower.",
)
def change_element(rulings: Rulings) -> Evidence:
    def chances(score: int, other: int) -> list[Chance]:
        return [
            _hits(_attack(*pair).pool, rulings) for pair in ((score, score + 1), (other, other))
        ]

    def case(score: int, other: int, *, counts: bool = True) -> Case:
        stay, change = chances(score, other)
        name = f"{score}{_V}{score + 1}, or {other}{_V}{other}"
        return Case([name, percent(stay), percent(change)], change > stay if counts else None)

    high = MAX_ELEMENT - 1
    stay, change = map(percent, chances(_SHOWN, _ORDINARY))
    return Evidence(
        f"With {_SHOWN} against {_SHOWN + 1} you hit {stay} of the time, and with {_ORDINARY} "
        f"against {_ORDINARY} you hit {change}. But {high} against {high + 1} hits "
        f"{percent(chances(high, _ORDINARY)[0])}.",
        ["Your choice", "Stay", "Change"],
        [*(case(score, score - 1) for score in _SCORES[:-1]), case(high, _ORDINARY, counts=False)],
    )


@CLAIMS.add(
    "A dash from Extreme costs 7 fatigue",
    says="Running from Extreme range to Engaged in one round costs 7 fatigue.",
    test="Count the manoeuvres, and work out their fatigue by the post's own rule. It must be 7.",
    section="does-a-dash-from-extreme-cost-7-fatigue",
    remark="The post's figure counts every manoeuvre, though it has just made the first one free.",
)
def dash(rulings: Rulings) -> Evidence:
    cost = fatigue_for(_DASH, rulings)
    return Evidence(
        f"It takes {_DASH} manoeuvres, and costs {cost} fatigue.",
        ["The dash", "Number"],
        [Case(["Manoeuvres", str(_DASH)]), Case(["Fatigue", str(cost)], cost == 7)],
    )


@CLAIMS.add(
    "You start the next fight nearly fresh",
    says="You shed fatigue equal to your highest Element after a fight, so you will have little "
    "or none when the next begins.",
    test=f"Your highest Element is {_SHOWN}, and each round you use it, with a yellow die, "
    f"to attack an equal. On average, no more than {_NEARLY_FRESH} fatigue may be left after "
    "you rest.",
    section="after-the-fight",
    remark="These fighters never Assess the Situation, which would help the tired ones.",
)
def fresh(rulings: Rulings) -> Evidence:
    fights = {
        f"{_ROUNDS} rounds toe to toe": [0] * _ROUNDS,
        f"{2 * _ROUNDS} rounds toe to toe": [0] * 2 * _ROUNDS,
        f"{_ROUNDS} rounds, with 2 manoeuvres in each": [2] * _ROUNDS,
        f"{_ROUNDS} rounds, opening with a dash from Extreme": [_DASH] + [0] * (_ROUNDS - 1),
    }
    left = {name: _fatigue_left(_SHOWN, turns, rulings) for name, turns in fights.items()}
    still, *_, dashing = left.values()
    return Evidence(
        f"After {_ROUNDS} rounds toe to toe you keep {_mean(still)} fatigue on average. If you "
        f"opened with a dash from Extreme, you keep {_mean(dashing)}.",
        ["The fight", "Fatigue left"],
        [Case([name, _mean(mean)], mean <= _NEARLY_FRESH) for name, mean in left.items()],
    )


@CLAIMS.add(
    "Resting rewards a high score",
    says="Tying your recovery to your highest Element makes a high score worth more.",
    test=f"Dash from Extreme and fight an equal for {_ROUNDS} rounds, always with an Element of "
    f"{_ORDINARY}. The higher your best Element, the less tired you must be afterwards.",
    section="after-the-fight",
)
def high_scores(rulings: Rulings) -> Evidence:
    turns = [_DASH] + [0] * (_ROUNDS - 1)
    left = {top: _fatigue_left(_ORDINARY, turns, rulings, highest=top) for top in _SCORES}
    return Evidence(
        f"You keep {_mean(left[_ORDINARY])} fatigue on average if your highest Element is "
        f"{_ORDINARY}, and {_mean(left[MAX_ELEMENT])} if it is {MAX_ELEMENT}.",
        ["Highest Element", "Fatigue left"],
        [
            Case([str(top), _mean(mean)], mean < left[top - 1] if top - 1 in left else None)
            for top, mean in left.items()
        ],
    )


def _mean(fatigue: Chance) -> str:
    return "under 0.1" if 0 < 10 * fatigue < 1 else average(fatigue)


def _attack(score: int, against: int) -> Situation:
    return Situation(score, against, specialty=True)


def _hits(pool: Pool, rulings: Rulings) -> Chance:
    return odds(pool, rulings).chance("success")


def _fatigue_left(score: int, turns: Sequence[int], rulings: Rulings, highest: int = 0) -> Chance:
    """The mean after resting. Each turn is so many manoeuvres, and then an attack on an equal."""
    chances: dict[int, Chance] = {0: Fraction(1)}
    for manoeuvres in turns:
        before, chances = chances, defaultdict(Fraction)
        for fatigue, chance in before.items():
            tired = fatigue + fatigue_for(manoeuvres, rulings)
            pool = replace(_attack(score, score), fatigue=tired).pool
            for change, share in odds(pool, rulings).fatigue().items():
                chances[max(0, tired + change)] += chance * share
    shed = max(score, highest)
    return sum(max(0, fatigue - shed) * chance for fatigue, chance in chances.items())
