"""The verdicts, the numbers behind them, and that both follow the rules."""

import icepool
import pytest

from rules.core.words import percent
from rules.pages.reference.verdicts import CHECKLISTS
from rules.studies.evidence import Case, Evidence, Verdict, worked

HOLDS, PARTLY, FAILS = Verdict
CLAIMS = {claim.id: claim for each in CHECKLISTS.values() for claim in each.checked}


def column(name, place):
    return [row.cells[place] for row in CLAIMS[name].evidence.rows]


@pytest.mark.parametrize(
    ("cases", "verdict"),
    [
        ([True, True, None], HOLDS),
        ([True, False], PARTLY),
        ([False, None], FAILS),
        ([None], FAILS),
    ],
)
def test_a_verdict_is_all_some_or_none_of_the_cases(cases, verdict):
    assert Evidence("", ["Case"], [Case(["a"], each) for each in cases]).verdict is verdict


def test_a_worked_example_shows_where_it_goes_wrong():
    evidence = worked(("Sum", -2, -2), ("Foe", "dies", "lives"))
    assert evidence.rows == [Case(["Sum", "−2", "−2"], True), Case(["Foe", "dies", "lives"], False)]
    assert "1 of the 2" in evidence.finding


def test_the_verdicts():
    assert len(CLAIMS) == sum(len(each.checked) for each in CHECKLISTS.values()) == 30
    verdicts = {name: claim.evidence.verdict for name, claim in CLAIMS.items()}
    assert {name: verdict for name, verdict in verdicts.items() if verdict is not HOLDS} == {
        "everhammer-equals": PARTLY,
        "everhammer-dash": FAILS,
        "everhammer-fresh": PARTLY,
        "duel-steps": FAILS,
        "duel-vs6-fudge": PARTLY,
    }


@pytest.mark.slow
def test_the_switches_that_change_a_verdict():
    assert {
        (name, change.ruling.id, change.verdict)
        for name, claim in CLAIMS.items()
        for change in claim.changes
    } == {
        ("dever-outright", "floor_total", PARTLY),
        ("one-hero-mira", "hits_always_hurt", PARTLY),
        ("everhammer-equals", "comet_succeeds", HOLDS),
        ("everhammer-dash", "dash_costs_seven", HOLDS),
        ("duel-hitter-gains", "low_roller_gains", FAILS),
    }


@pytest.mark.parametrize(
    ("name", "rule", "broken"),
    [
        ("dever-giak", "rules.dever.blows.OUTRIGHT_KILL", 9),
        ("dever-helghast", "rules.dever.blows.BALANCE", 6),
        ("luck-recovering", "rules.luck.ways.Way.score_after", lambda way, _: way.score),
        ("one-hero-soak", "rules.one_hero.damage.taken", lambda damage, *_: damage),
        ("one-hero-fray", "rules.one_hero.fray.FELLS_ON", 7),
        ("duel-two-rules", "rules.duel.blows.WIDE_GAP", 4),
        ("duel-consolation", "rules.duel.blows.LOWEST_HIT", 2),
    ],
)
def test_breaking_a_rule_changes_a_verdict(monkeypatch, name, rule, broken):
    assert CLAIMS[name].under().verdict is HOLDS
    monkeypatch.setattr(rule, broken)
    assert CLAIMS[name].under().verdict is not HOLDS


@pytest.mark.parametrize(
    ("name", "place", "values"),
    [
        ("dever-outright", 1, ["from +2 to +6", "from −6 to −4"]),
        ("luck-middle-band", 1, ["33.3%", "66.7%"]),
        ("luck-recovering", 1, ["58.3%", "27.8%", "0.0%", "0.0%"]),
        ("one-hero-mira", 2, ["13", "16", "1", "2", "13", "0", "11", "leaves"]),
        ("everhammer-equals", 1, ["39.0%", "45.1%", "49.9%", "53.9%"]),
        ("everhammer-dash", 1, ["7", "6"]),
        ("duel-steps", 2, ["0", "0", "6", "0", "0"]),
        ("duel-consolation", 1, ["3", "3"]),
        ("duel-hitter-gains", 1, ["3 times in 18", "12 times in 18"]),
        ("duel-fewer-idle", 1, ["9", "3"]),
        ("duel-feints", 1, ["6", "3", "0"]),
    ],
)
def test_the_numbers(name, place, values):
    assert column(name, place)[: len(values)] == values


def test_vs6_and_fudge_against_icepool():
    for place, die in enumerate([icepool.d6 - icepool.d6, 4 @ icepool.Die([-1, 0, 1])], start=1):
        chances = [each.probability(True) for each in (die > 0, abs(die) <= 1, abs(die) >= 3)]
        assert column("duel-vs6-fudge", place)[2:] == [percent(each) for each in chances]


def test_the_fatigue_after_a_dash_against_icepool():
    # Each face is its eagles less its skulls. A hammer+ rolls the yellow again.
    blue, yellow = icepool.Die([1, 1, 0, 0, 0, 0, 0, 0]), icepool.Die([1, 1, 0, 0, 0])
    black, purple = icepool.Die([-1, 0, 0, 0, 0, 0]), icepool.Die([-1, -2, 0, 0, 0, 0, 0, 0])

    def attack(fatigue):
        omens = 4 @ blue + yellow + (3 + max(0, fatigue - 4)) @ black + purple
        return omens.map(lambda net: max(0, fatigue + (net < 0) - (net > 0)))

    left = icepool.Die([6]).map(attack, repeat=5).map(lambda fatigue: max(0, fatigue - 4))
    assert column("everhammer-fresh", 1)[-1] == f"{float(left.mean()):.1f}"
