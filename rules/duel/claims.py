"""The claims of "Take that, rules monster!", about the duel and about VS6."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import product

from rules.core.words import average, percent, signed
from rules.duel import Rulings, exchange, fudge_odds, odds, vs6_odds
from rules.duel.blows import FACES, Outcome
from rules.duel.chapter import CHAPTER
from rules.studies.claims import Checklist, Unchecked
from rules.studies.evidence import Case, Evidence

CLAIMS = Checklist(
    CHAPTER,
    (
        Unchecked(
            "These rules give much the same results as the author's earlier system, in a third of "
            "the rolls or fewer.",
            "The post does not give that system.",
        ),
        Unchecked(
            "Solo players seem to like their rules very light.",
            "That is about players, and not about dice.",
        ),
    ),
)

_THROWS = list(product(FACES, FACES))
_PRINTED = (
    (0, 1, 1, 2, 2, 2),
    (-1, 0, 1, 1, 2, 2),
    (-1, -1, 0, 1, 1, 2),
    (-2, -1, -1, 0, 1, 1),
    (-2, -2, -1, -1, 0, 1),
    (-2, -2, -2, -1, -1, 0),
)
"""The post's table of Advantage: a row for each face of the defender's die."""
_MUCH = 2
_SIMILAR = 5  # In percentage points.


@CLAIMS.add(
    "The Advantage table is two simple rules",
    says="The table comes down to this: the higher die gains Advantage, and gains a second point "
    "if it is higher by more than 2. So it never goes past 2 either way.",
    test="Those rules must give the printed table's number for every throw.",
    section="a-round",
)
def two_rules(rulings: Rulings) -> Evidence:
    return _against_the_table(replace(rulings, low_roller_gains=False), "two rules")


@CLAIMS.add(
    "The list of steps gives the Advantage table",
    says="The post sets out its steps, taking the attacker's die from the defender's, and then "
    "prints the table as their outcome.",
    test="Followed to the letter, the steps must give the printed number for every throw in "
    "which somebody gains Advantage.",
    section="the-higher-die-or-the-lower",
    remark="It looks like a slip of the pen. Subtract the other way round and you have the two "
    "rules above.",
)
def steps(rulings: Rulings) -> Evidence:
    return _against_the_table(replace(rulings, low_roller_gains=True), "steps", ties_count=False)


@CLAIMS.add(
    "You can miss, or be hit, and still gain Advantage",
    says="A side can gain Advantage though it misses, or while taking a wound, as if by a "
    "sacrifice.",
    test="Each of those must happen on at least one throw.",
    section="few-rounds-are-wasted",
)
def consolation(rulings: Rulings) -> Evidence:
    missing = _throws(rulings, lambda it: it.advantage > 0 and not it.attacker_hits)
    wounded = _throws(rulings, lambda it: it.advantage > 0 and it.defender_hits)
    return Evidence(
        f"Of {len(_THROWS)} throws, you gain it with a miss on {missing} and with a wound on "
        f"{wounded}.",
        ["You gain it", "Throws"],
        [
            Case(["With a miss", str(missing)], missing > 0),
            Case(["With a wound", str(wounded)], wounded > 0),
        ],
    )


@CLAIMS.add(
    "One throw settles both attacks",
    says="A single throw of two dice says whether each side hits, and both can hit at once.",
    test="Each of the four outcomes in the post's table of hits must come from some throw.",
    section="a-round",
    remark="Spending Advantage on rerolls does add throws.",
)
def both_hit(rulings: Rulings) -> Evidence:
    names = {
        (False, False): "Neither",
        (True, False): "The attacker",
        (False, True): "The defender",
        (True, True): "Both",
    }
    hits = [names[exchange(*dice, rulings)[:2]] for dice in _THROWS]
    duel = odds(rulings=rulings)
    return Evidence(
        f"Both hit on {hits.count('Both')} throws in {len(hits)}. A usual duel, well played, takes "
        f"{average(duel.mean_rolls)} throws over {average(duel.mean_rounds)} rounds.",
        ["Who hits", "Throws"],
        [Case([name, str(hits.count(name))], name in hits) for name in names.values()],
    )


@CLAIMS.add(
    "A hit is far likelier to gain Advantage",
    says="The side that hits gains Advantage far more often, though it cannot count on it.",
    test=f"A hit must gain it at least {_MUCH} times as often as a miss does, but not always.",
    section="the-higher-die-or-the-lower",
)
def hitter_gains(rulings: Rulings) -> Evidence:
    def gains(*, hitting: bool) -> tuple[Fraction, str]:
        throws = _throws(rulings, lambda it: it.attacker_hits == hitting)
        gained = _throws(rulings, lambda it: it.attacker_hits == hitting and it.advantage > 0)
        return Fraction(gained, throws), f"{gained} times in {throws}"

    (hit, after_hit), (miss, after_miss) = gains(hitting=True), gains(hitting=False)
    return Evidence(
        f"A hit gains it {after_hit}, and a miss {after_miss}.",
        ["After", "You gain it"],
        [Case(["A miss", after_miss]), Case(["A hit", after_hit], _MUCH * miss <= hit < 1)],
    )


@CLAIMS.add(
    "Fewer rolls come to nothing",
    says="The design is meant to cut down the rolls in which nothing happens.",
    test="Fewer throws must do nothing than would if there were only wounds, and no Advantage.",
    section="few-rounds-are-wasted",
    remark="The post does not give the author's earlier system, so the comparison is ours.",
)
def fewer_idle(rulings: Rulings) -> Evidence:
    bloodless = _throws(rulings, lambda it: it.bloodless)
    idle = _throws(rulings, lambda it: it.bloodless and not it.advantage)
    return Evidence(
        f"Nothing happens on {idle} throws in {len(_THROWS)}, in place of {bloodless}.",
        ["Rules", "Throws that do nothing"],
        [
            Case(["Wounds only", str(bloodless)]),
            Case(["With Advantage", str(idle)], idle < bloodless),
        ],
    )


@CLAIMS.add(
    "Advantage covers fumbles and feints",
    says="When nobody is wounded, a botched attack or a feint still gives one side Advantage. "
    "Doubles can be read as blocks.",
    test="Every throw with no wound must either be a double or give Advantage.",
    section="telling-the-story",
)
def feints(rulings: Rulings) -> Evidence:
    quiet = [dice for dice in _THROWS if exchange(*dice, rulings).bloodless]
    unequal = [dice for dice in quiet if dice[0] != dice[1]]
    gaining = sum(exchange(*dice, rulings).advantage != 0 for dice in unequal)
    doubles, neither = len(quiet) - len(unequal), len(unequal) - gaining
    return Evidence(
        f"Of the {len(quiet)} throws with no wound, {gaining} give Advantage and {doubles} are "
        "doubles.",
        ["With no wound", "Throws"],
        [
            Case(["Advantage", str(gaining)]),
            Case(["A double", str(doubles)]),
            Case(["Neither", str(neither)], not neither),
        ],
    )


@CLAIMS.add(
    "VS6 needs no subtraction",
    says="Taking the lower die with its sign does the job of one d6 minus another, and gives "
    "results from −5 to +5.",
    test="Each of those results must be possible, with the same chance both ways, and there must "
    "be no others.",
    section="vs6-and-fudge-dice",
    remark="The post does not say what equal dice give. The book reads them as 0.",
)
def vs6_readings(_rulings: Rulings) -> Evidence:
    subtracting, lower = vs6_odds(reading="subtract"), vs6_odds(reading="lower")
    promised, rows = range(-5, 6), []
    for result in sorted({*promised, *subtracting, *lower}):
        one, other = subtracting.get(result, 0), lower.get(result, 0)
        passed = result in promised and one == other > 0
        rows.append(Case([signed(result), percent(one), percent(other)], passed))
    return Evidence(
        f"The lower die runs from {signed(min(lower))} to {signed(max(lower))}, and the chances "
        f"agree for {sum(bool(row.passed) for row in rows)} of the {len(rows)} results.",
        ["Result", "Subtracting", "Lower die"],
        rows,
    )


@CLAIMS.add(
    "VS6 is like Fudge dice",
    says="The results of VS6 resemble those of Fudge.",
    test="VS6 and 4dF must have the same average and the same likeliest result, and each chance "
    f"below must be within {_SIMILAR} points.",
    section="vs6-and-fudge-dice",
    remark="The post claims only a likeness, so we chose how close counts as alike.",
)
def vs6_fudge(_rulings: Rulings) -> Evidence:
    both = vs6_odds(reading="lower"), fudge_odds()
    means = [sum(result * chance for result, chance in each.items()) for each in both]
    peaks = [max(each, key=each.__getitem__) for each in both]

    def band(name: str, counts: Callable[[int], bool]) -> Case:
        ours, theirs = (
            sum((p for result, p in each.items() if counts(result)), Fraction(0)) for each in both
        )
        return Case([name, percent(ours), percent(theirs)], 100 * abs(ours - theirs) <= _SIMILAR)

    far = band("3 or more from 0", lambda result: abs(result) >= 3)
    return Evidence(
        f"VS6 averages {means[0]} and 4dF {means[1]}. VS6 lands 3 or more from 0 on {far.cells[1]} "
        f"of rolls, and 4dF on {far.cells[2]}.",
        ["Measure", "VS6", "4dF"],
        [
            Case(["Average", *map(str, means)], means[0] == means[1]),
            Case(["Likeliest result", *map(signed, peaks)], peaks[0] == peaks[1]),
            band("Above 0", lambda result: result > 0),
            band("Within 1 of 0", lambda result: abs(result) <= 1),
            far,
        ],
    )


def _throws(rulings: Rulings, counts: Callable[[Outcome], bool]) -> int:
    return sum(counts(exchange(*dice, rulings)) for dice in _THROWS)


def _against_the_table(rulings: Rulings, source: str, *, ties_count: bool = True) -> Evidence:
    matches: dict[int, list[bool]] = {}
    for attacker, defender in _THROWS:
        printed = _PRINTED[defender - 1][attacker - 1]
        found = exchange(attacker, defender, rulings).advantage
        matches.setdefault(printed, []).append(found == printed)
    return Evidence(
        f"The {source} match the table on {sum(map(sum, matches.values()))} throws in "
        f"{len(_THROWS)}" + ("." if ties_count else f", of which {sum(matches[0])} are doubles."),
        ["The table says", "Throws", "That match"],
        [
            Case(
                [signed(printed), str(len(each)), str(sum(each))],
                all(each) if printed or ties_count else None,
            )
            for printed, each in sorted(matches.items(), reverse=True)
        ],
    )
