import pytest

from rules import RulesError, dever
from rules.dever import Enemy, Hero, Rulings

GIAK = Enemy(6, 9, name="Giak")
HELGHAST = Enemy(11, 11, immune=True, name="Helghast")
DEADLY = Enemy(13, 10)  # A 1 costs a hero of SKILL 9 eight STAMINA.


def story(game):
    return " ".join(entry.text for entry in game.log)


def test_romulone_kills_the_giak():
    first = dever.play(Hero(9, 7, name="Romulone"), GIAK).roll(1)
    assert (first.state.stamina, first.state.enemy_stamina, first.ending) == (6, 5, None)
    second = first.roll(5)
    assert (second.state.stamina, second.ending, second.round) == (6, "win", 2)
    assert "5 + 3 = 8. Giak takes 8 and is killed outright. Romulone takes no damage" in story(
        second
    )


def test_romulone_cannot_hurt_the_helghast_and_runs():
    game = dever.play(Hero(9, 7, 9), [GIAK, HELGHAST]).roll(1).roll(5).roll(5)
    assert (game.state.stamina, game.state.enemy_stamina) == (4, 11)
    assert "Hero (SKILL 9, STAMINA 6) faces Helghast" in story(game)
    escaped = game.choose("flee").roll("4 5")
    assert (escaped.ending, escaped.state.stamina, escaped.state.luck) == ("fled", 4, 8)


def test_a_failed_escape_spends_luck_and_must_fight_that_round():
    game = dever.play(Hero(9, 12, 9), Enemy(9, 12)).choose("flee").roll([5, 5])
    assert (game.state.luck, game.choice, game.next_roll.id) == (8, None, "combat")
    assert game.roll(3).log[-1].round == 1


@pytest.mark.parametrize("luck", [0, 1])
def test_a_test_that_cannot_be_passed_is_not_offered(luck):
    game = dever.play(Hero(9, 20, luck), DEADLY)
    assert game.choice is None
    assert game.roll(1).ending == "lose"


def test_luck_stops_the_outright_kill_but_not_the_damage():
    struck = dever.play(Hero(9, 20, 7), DEADLY).roll(1)
    assert struck.roll("3 4").state[:2] == (12, 6)
    assert struck.roll("4 4").ending == "lose"


def test_luck_is_not_tested_when_the_damage_kills_anyway():
    game = dever.play(Hero(9, 8, 12), DEADLY).roll(1)
    assert (game.ending, game.state.luck) == ("lose", 12)
    assert "LUCK cannot help" in story(game)


def test_luck_can_be_switched_to_leave_one_stamina():
    game = dever.play(Hero(9, 3, 7), DEADLY, Rulings(luck_leaves_one=True)).roll(1).roll("1 1")
    assert (game.ending, game.state.stamina) == (None, 1)


def test_both_can_die_unless_the_enemy_falls_first():
    hero, enemy = Hero(9, 2), Enemy(9, 3)
    assert dever.play(hero, enemy).roll(3).ending == "both"
    spared = dever.play(hero, enemy, Rulings(enemy_falls_first=True)).roll(3)
    assert (spared.ending, spared.state.stamina) == ("win", 2)


def test_dying_with_an_enemy_who_is_not_the_last_is_a_loss():
    assert dever.play(Hero(9, 2), [Enemy(9, 3), GIAK]).roll(3).ending == "lose"


def test_an_immune_enemy_is_not_killed_outright():
    game = dever.play(Hero(9, 5), Enemy(6, 3, immune=True)).roll(6)
    assert (game.ending, game.state.enemy_stamina) == (None, 3)


def test_an_immune_enemy_at_plus_four_is_a_stalemate_and_not_a_hang():
    hero, enemy = Hero(10, 5, 9), Enemy(6, 3, immune=True)
    assert dever.play(hero, enemy).ending == "stalemate"
    assert dever.odds(hero, enemy).chance("stalemate") == 1
    assert dever.odds(Hero(9, 5), enemy).chance("lose") == 1


def test_the_log_shows_a_floored_total():
    game = dever.play(Hero(9, 20), DEADLY, Rulings(floor_total=True)).roll(1)
    assert "1 − 4 = −3, which counts as 0" in story(game)


def test_a_seven_is_refused_and_the_game_stays_as_it_was():
    game = dever.play(Hero(9, 7), GIAK).roll(1)
    with pytest.raises(
        RulesError, match="Combat roll: a d6 must be a whole number from 1 to 6, not 7"
    ):
        game.roll("7")
    assert (game.state.enemy_stamina, len(game.answers)) == (5, 1)
