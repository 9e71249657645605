import pytest

from rules import RulesError
from rules.everhammer import Pool, Situation


@pytest.mark.parametrize(
    ("situation", "pool"),
    [
        (Situation(3), Pool(blue=3, black=2, purple=1)),
        (Situation(1, 1), Pool(blue=1, purple=1)),
        (Situation(2, 0), Pool(blue=2)),
        (Situation(2, 0, specialty=True), Pool(blue=2, yellow=1)),
        (Situation(2, 0, power=True), Pool(blue=2, white=1)),
        (Situation(2, 0, power=True, major=2, free_power=True), Pool(blue=2, yellow=2, white=2)),
        (Situation(2, 3, defences=1), Pool(blue=2, black=1, purple=2)),
        (Situation(2, 3, defences=3, defence_major=2), Pool(blue=2, purple=5)),
        (Situation(2, 1, defences=1), Pool(blue=2, purple=1)),
        (Situation(2, 1, defences=1, shelter=2), Pool(blue=2, black=1, purple=2)),
        (Situation(2, 0, assists=2, shelter=1), Pool(blue=2, white=2, black=1)),
        (Situation(2, 0, fatigue=2), Pool(blue=2)),
        (Situation(2, 0, fatigue=5), Pool(blue=2, black=3)),
        (Situation(2, 9, fatigue=900), Pool(blue=2, black=50, purple=1)),
    ],
)
def test_a_situation_gives_its_pool_and_a_reason_for_every_die(situation, pool):
    assert situation.pool == pool
    assert all(reason.dice > 0 and reason.why for reason in situation.reasons)


def test_a_bad_situation_is_refused():
    with pytest.raises(RulesError, match="assists must be a whole number from 0 to 50, not -1"):
        Situation(3, assists=-1)
    with pytest.raises(RulesError, match="major must be 0 unless power"):
        Situation(3, major=2)
    with pytest.raises(RulesError, match="defence_major must be 0 unless"):
        Situation(3, defence_major=2)
