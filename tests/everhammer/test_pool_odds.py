from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RulesError, everhammer
from rules.everhammer import Pool, Rulings
from tests.everhammer import oracle

# From an implementation that was written apart from this project. True: a comet is a hammer.
REFERENCE = [
    (
        Pool(blue=1, purple=1),
        False,
        {
            "success": "1/4",
            "two_wounds": "0",
            "eagle": "3/16",
            "skull": "7/32",
            "comet": "0",
            "chaos_star": "1/8",
        },
    ),
    (
        Pool(yellow=1),
        False,
        {
            "success": "1/3",
            "two_wounds": "1/108",
            "eagle": "2/5",
            "skull": "0",
            "comet": "1/5",
            "chaos_star": "0",
        },
    ),
    (
        Pool(blue=3, purple=1, black=2),
        False,
        {
            "success": "19/48",
            "two_wounds": "1/36",
            "eagle": "2147/6144",
            "skull": "2633/9216",
            "comet": "0",
            "chaos_star": "1/8",
        },
    ),
    (
        Pool(blue=3, yellow=1, purple=1, black=2),
        False,
        {
            "success": "559201/1119744",
            "two_wounds": "3459649/40310784",
            "eagle": "9131/18432",
            "skull": "3221/15360",
            "comet": "1/5",
            "chaos_star": "1/8",
        },
    ),
    (
        Pool(blue=5, yellow=2, white=2, purple=2, black=3),
        False,
        {
            "success": "6609267503/9795520512",
            "two_wounds": "110418701539/352638738432",
            "eagle": "4144154089/6370099200",
            "skull": "40505947/235929600",
            "comet": "9/25",
            "chaos_star": "15/64",
        },
    ),
    (
        Pool(blue=2, yellow=1, purple=1, black=1),
        True,
        {
            "success": "10579/20736",
            "two_wounds": "50323/746496",
            "eagle": "1789/3840",
            "skull": "251/1280",
            "comet": "1/5",
            "chaos_star": "1/8",
        },
    ),
]

# Whole percentages from the forum of Warhammer's publisher.
PUBLISHED = [(Pool(blue=3), 88), (Pool(blue=3, purple=5), 9), (Pool(blue=3, purple=1, black=1), 49)]

few = st.integers(0, 2)
small_pools = st.builds(Pool, st.integers(0, 3), few, few, few, few)
pools = st.builds(Pool, *[st.integers(0, 8)] * 5)
rulings = st.builds(Rulings, comet_succeeds=st.booleans(), eagles_cancel_skulls=st.booleans())


@pytest.mark.parametrize(("pool", "comet_succeeds", "chances"), REFERENCE)
def test_reference_values(pool, comet_succeeds, chances):
    odds = everhammer.odds(pool, Rulings(comet_succeeds=comet_succeeds))
    assert {name: odds.chance(name) for name in chances} == {
        name: Fraction(chance) for name, chance in chances.items()
    }


@pytest.mark.parametrize(("pool", "percent"), PUBLISHED)
def test_published_percentages(pool, percent):
    assert round(100 * everhammer.odds(pool).chance("success")) == percent


@settings(max_examples=40)
@given(small_pools, rulings)
def test_odds_equal_icepool(pool, ruled):
    odds = everhammer.odds(pool, ruled)
    dice = oracle.throw(*pool.counts().values(), highest=5)

    def chance(test):
        return oracle.chance(dice, test)

    for net in range(-2, 6):
        reached = chance(
            lambda h, e, s, comets, x, net=net: h + comets * ruled.comet_succeeds >= net
        )
        assert odds.at_least(net) == reached
    cancel = ruled.eagles_cancel_skulls
    assert odds.chance("eagle") == chance(lambda h, e, s, c, x: e > s * cancel)
    assert odds.chance("skull") == chance(lambda h, e, s, c, x: s > e * cancel)
    assert odds.fatigue()[1] == chance(lambda h, e, s, c, x: s > e if cancel else s and not e)
    assert odds.fatigue()[-1] == chance(lambda h, e, s, c, x: e > s if cancel else e and not s)
    for cards, share in odds.cards().items():
        assert share == chance(lambda h, e, s, comets, stars, n=cards: comets + stars == n)


@given(pools, rulings)
def test_chances_sum_to_one(pool, ruled):
    odds = everhammer.odds(pool, ruled)
    for spread in (odds.net_hammers(-3, 9), odds.fatigue(), odds.cards()):
        assert (sum(spread.values()), min(spread.values()) >= 0) == (1, True)
    assert odds.chance("one_wound") + odds.chance("two_wounds") == odds.chance("success")


@given(pools, rulings)
def test_a_good_die_never_hurts_and_a_bad_one_never_helps(pool, ruled):
    def hits(dice):
        return everhammer.odds(dice, ruled).chance("success")

    assert all(hits(pool.plus(colour)) > hits(pool) for colour in ("blue", "yellow", "white"))
    assert all(hits(pool.plus(colour)) <= hits(pool) for colour in ("black", "purple"))


def test_a_chain_of_hammers_has_no_cut_off():
    # 200 hammers is 199 hammer+ faces and then either kind of hammer.
    assert everhammer.odds(Pool(yellow=1)).at_least(200) == Fraction(2, 6**200)
    assert everhammer.odds(Pool(yellow=1), exact=False).at_least(500) > 0


def test_pools_with_colours_missing():
    assert everhammer.odds(Pool(blue=1, purple=1)).chance("success") == Fraction(1, 4)
    assert everhammer.odds(Pool(black=3)).chance("success") == 0
    empty = everhammer.odds(Pool())
    assert (empty.chance("success"), empty.fatigue()[0], empty.cards()) == (0, 1, {0: 1})
    assert repr(empty) == "success 0.0%"


def test_the_largest_pool_in_floats():
    odds = everhammer.odds(Pool(50, 50, 50, 50, 50), exact=False)
    assert 0.7 < odds.chance("success") < 0.8
    assert odds.chance("comet") == pytest.approx(1 - 0.8**50)


@pytest.mark.parametrize("count", [-1, 51, 10**9, 2.5, float("nan"), "3"])
def test_a_bad_count_is_refused(count):
    with pytest.raises(
        RulesError, match="number of yellow dice must be a whole number from 0 to 50"
    ):
        Pool(yellow=count)


def test_an_unknown_result_is_refused():
    with pytest.raises(RulesError, match=r"result must be 'success', .* not 'win'"):
        everhammer.odds(Pool(1)).chance("win")


@pytest.mark.slow
def test_seeded_rolls_agree_with_the_odds():
    pool, rolls, seen = Pool(2, 2, 1, 2, 1), 3000, Counter()
    for seed in range(rolls):
        result = everhammer.roll(pool, seed=seed).roll().state.result
        seen.update(
            success=result.net > 0,
            two_wounds=result.net > 2,
            eagle=result.eagles > 0,
            skull=result.skulls > 0,
            comet=result.comets > 0,
            chaos_star=result.chaos_stars > 0,
        )
    for name, times in seen.items():
        p = everhammer.odds(pool).chance(name)
        assert abs(times / rolls - p) <= 4 * sqrt(p * (1 - p) / rolls)
