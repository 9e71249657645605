from rules import dever
from rules.dever.panels import drawings


def test_the_drawn_round_is_the_round_as_played():
    hero, enemy = dever.Hero(8, 20), dever.Enemy(10, 20)
    after = dever.play(hero, enemy).roll(3).state
    words = drawings.a_round(hero, enemy, die=3).text
    assert f"It loses {enemy.stamina - after.enemy_stamina} STAMINA" in words
    assert f"you lose {hero.stamina - after.stamina} STAMINA" in words


def test_the_totals_run_from_one_outright_kill_to_the_other():
    drawn = drawings.damage_by_total()
    words = drawn.text.splitlines()[1]
    assert words.startswith("On −3, the enemy loses 0 and you lose 8.")
    assert words.endswith("On 8, the enemy loses 8 and you lose 0.")
    assert drawn.html.count(">8†<") == 2


def test_the_die_favours_the_hero_between_equals():
    assert "You take 4, 3, 2, 1, 0 and 0, which is 10 in all." in drawings.equal_skill().text
