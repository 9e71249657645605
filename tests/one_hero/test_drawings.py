from dataclasses import replace

import pytest

from rules.one_hero import GOBLIN, MIRA, WARDEN, play
from rules.one_hero.panels import drawings


@pytest.mark.parametrize("enemy", [GOBLIN, WARDEN])
@pytest.mark.parametrize("strength", [14, 18])
def test_the_shaded_faces_are_those_that_hit_in_a_fight(enemy, strength):
    hero = replace(MIRA, strength=strength)
    roll = play(hero, enemy).choose("attack:0").next_roll
    hits = sum(bool(roll.reading((face,))) for face in range(1, 21))
    drawn = drawings.attack_rolls(hero, (enemy,))
    assert f"1 to {hits} hits" in drawn.text
    assert str(drawn.html).count("<rect") == hits
