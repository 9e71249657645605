"""A reader's own system."""

from dataclasses import dataclass
from fractions import Fraction
from types import SimpleNamespace

import pytest

from rules import RulesError, house
from rules.widgets import play_panel
from tests.widgets.reader import press, shown, type_dice


@dataclass(frozen=True)
class Purse:
    gold_left: int
    note: str = "<b>mine</b>"


class Bet:
    start = Purse(1)
    endings = ("rich", "broke")

    def phase(self, purse):
        needs = yield from house.Choice("bet", "Which?", {"6": "Long", "3": "Short"})
        die = yield from house.Roll("die", "Roll", (house.Die(6),), house.total)
        return house.Ending("rich" if die >= int(needs) else "broke", purse)


def test_the_odds_suppose_best_play():
    assert house.odds(Bet()).chance("rich") == Fraction(2, 3)


def test_a_play_panel():
    panel = play_panel(Bet())
    assert "Gold left" in shown(panel)
    assert "&lt;b&gt;mine" in shown(panel)
    press(panel, "Long")
    assert panel.headline == "Your chance to win from here is 16.7%."
    type_dice(panel, "5")
    assert panel.headline == "The fight has ended in “broke”."


def system(result, start=0):
    def phase(_state):
        yield house.NEW_ROUND
        return result

    return SimpleNamespace(start=start, endings=("win",), phase=phase)


def test_a_fight_that_cannot_end():
    assert house.odds(system(0)).chance("stalemate") == 1


@pytest.mark.parametrize("use", [house.odds, house.play, play_panel])
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (Bet, r"as Bet\(\) is"),
        (SimpleNamespace(start=0, endings=("win",)), "has no phase"),
        (SimpleNamespace(start=0, endings="win", phase=print), "endings must be a list"),
        (SimpleNamespace(start=0, endings=("win",), phase=abs), "phase must yield"),
        (system(None), "end in a return"),
        (system(0, start=[1]), "unchangeable"),
        (system(house.Ending("wim", 0)), "not 'wim'"),
    ],
)
def test_a_slip_is_named(use, slip, cause):
    with pytest.raises(RulesError, match=cause):
        use(slip)
