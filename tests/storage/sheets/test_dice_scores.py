"""An enemy's HP or STAMINA as dice."""

from dataclasses import replace

import pytest

from rules import dever, one_hero
from rules.core.errors import RulesError
from rules.core.formula import formula
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.fight import Setup
from rules.storage import read_sheet, write_sheet

BOAR = one_hero.Enemy("elite", damage="1d6", name="Boar", hp_dice="2 D6 + 3")


@pytest.mark.parametrize(("dice", "average"), [("d6", 4), ("2d6+3", 10), ("3d6", 11), ("d4+2", 5)])
def test_a_half_rounds_up(dice, average):
    assert formula("Dice", dice).average == average


def test_a_sheet_takes_a_number_or_dice_and_gives_back_the_same():
    read = read_sheet("dever-enemies", "Name;SKILL;STAMINA\nHag;7;2D6 + 3\nRat;4;3,0")
    assert [(each.stamina, each.stamina_dice) for each in read] == [(10, "2d6+3"), (3, "")]
    assert write_sheet("dever-enemies", read).endswith("Hag,7,2d6+3,no\r\nRat,4,3,no\r\n")

    text = "Name,Rank,HP,Damage\nBoar,elite,2d6+3,d6\nImp,minion,d4,1"
    read = read_sheet("one-hero-enemies", text)
    assert [(each.hp, each.hp_dice) for each in read] == [(10, "2d6+3"), (1, "")]
    assert read_sheet("one-hero-enemies", write_sheet("one-hero-enemies", read)) == read


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("d6-1", "is “d6-1”, but its total must be from 1 to 500, and could be 0."),
        ("6d100", "is “6d100”, but its total must be from 1 to 500, and could be 600."),
        ("11d6", "is “11d6”, but its number of dice must be"),
        ("d6+d4", "must be a whole number from 1 to 500, or dice such as 2d6+3, not “d6+d4”."),
        ("0", "must be a whole number from 1 to 500, or dice such as 2d6+3, not “0”."),
    ],
)
def test_a_cell_that_could_roll_an_impossible_score_is_refused(cell, words):
    with pytest.raises(RulesError) as refused:
        read_sheet("dever-enemies", f"Name,SKILL,STAMINA\nHag,7,{cell}")
    assert str(refused.value).startswith(f"Row 2, column C: STAMINA {words}")


@pytest.mark.parametrize("dice", ["7", 7, None, "lots", "d6-1", "10d100"])
def test_an_enemy_refuses_what_is_not_dice_for_a_score(dice):
    with pytest.raises(RulesError, match="STAMINA dice"):
        dever.Enemy(7, 9, stamina_dice=dice)
    with pytest.raises(RulesError, match="HP dice"):
        one_hero.Enemy("elite", 9, hp_dice=dice)


def test_the_odds_use_the_number_and_dice_do_not_part_twins():
    hero, hag = dever.Hero(9, 12), dever.Enemy(9, 5)
    rolled = replace(hag, stamina_dice="4d6")
    assert dever.odds(hero, rolled).chance("win") == dever.odds(hero, hag).chance("win")

    assert (replace(BOAR, hp=6).hp, BOAR.hp, BOAR.hp_dice) == (6, 10, "2d6+3")
    boars = [BOAR, replace(BOAR, hp_dice=""), replace(BOAR, hp=6)]
    assert Setup.of(one_hero.MIRA, boars).kinds == (0, 0, 2)


def test_the_sizer_drops_the_dice_where_it_sets_the_hp():
    lists = OneHeroAdapter().fights_by_difficulty(Setup.of(one_hero.MIRA, [BOAR]))
    boars = {e for fights in lists for each in fights for e in each.enemies if e.name == "Boar"}
    assert len(boars) > 2
    assert [each for each in boars if each.hp_dice] == [BOAR]
