import re

import pytest

from rules.one_hero import GOBLIN, MIRA, OGRE, play
from rules.one_hero.panels import drawings


@pytest.mark.parametrize("band", ["near", "far"])
def test_a_band_is_as_many_moves_away_as_the_drawing_says(band):
    (moves,) = re.findall(rf"{band.title()}: (\d) Move", drawings.range_bands().text)
    game = play(MIRA, OGRE, start=band)
    for _ in range(int(moves)):
        game = game.choose(next(each for each in game.choice.options if each.startswith("move:")))
    assert "moves from Near to Close" in " ".join(entry.text for entry in game.log)


def test_fray_fells_a_minion_on_the_roll_that_the_drawing_gives():
    (least,) = map(int, re.findall(r"On (\d) or more", drawings.a_round().text))
    fraying = play(MIRA, [GOBLIN] * 3).choose("attack:0").roll(11).choose("fray:1")
    fallen = [fraying.roll(face).state.enemy_hp.count(0) for face in (least - 1, least)]
    assert fallen == [1, 2]
