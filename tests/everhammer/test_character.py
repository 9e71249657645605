import pytest

from rules import RulesError, everhammer
from rules.everhammer import READY, Character, Power, Rulings, fight_odds
from rules.everhammer.character import with_ids
from rules.everhammer.content import CARDS


def test_powers_are_priced_by_frequent_versatile_and_major():
    assert Power("Storm", frequent=True, versatile=True, major=2).cost == 4


def test_magic_costs_points_but_is_outside_the_cap_on_powers():
    mage = Character("Mage", 2, 2, 2, 1, powers=[Power("Storm", major=6)], magic=7)
    assert (mage.points_left, mage.problems) == (0, [])


@pytest.mark.parametrize(
    ("build", "advice"),
    [
        ({"fire": 9, "earth": 9}, "You have spent 24 of 20 points: take 4 off your Elements."),
        (
            {"fire": 5, "magic": 7},
            "You have spent 21 of 20 points: take 1 off your Elements or Magic.",
        ),
        ({"powers": [Power("Storm", True, major=6)]}, "and yours cost 7: take 1 point off them."),
        ({"powers": [Power("Whistle")]}, "Whistle costs nothing: make it Frequent"),
    ],
)
def test_an_illegal_build_says_what_to_change(build, advice):
    character = Character("Ash", **build)
    (problem,) = character.problems
    assert advice in problem
    with pytest.raises(RulesError, match="Ash is not a legal character"):
        everhammer.play([character], [READY["Cutpurse"]])
    assert Character("Ash", rank="npc", **build).problems == []


@pytest.mark.parametrize(
    ("build", "message"),
    [
        ({"fire": 0}, "Fire must be a whole number from 1 to 9"),
        ({"water": 10}, "Water must be a whole number from 1 to 9"),
        ({"magic": 8}, "Magic must be a whole number from 0 to 7"),
        ({"specialties": {"wood": "Carving"}}, "specialty's Element must be 'fire', "),
        ({"powers": ["Storm"]}, "powers must be a list of Power"),
        ({"story": "hello"}, "story must be a list of str"),
        ({"virtue": 3}, "virtue must be text"),
        ({"rank": "boss"}, "rank must be 'player', 'npc' or 'henchman'"),
    ],
)
def test_a_bad_value_is_refused(build, message):
    with pytest.raises(RulesError, match=message):
        Character("Ash", **build)


def test_take_out_lines():
    lines = [Character("A", rank=rank).line for rank in ("player", "npc", "henchman")]
    assert lines == [0, 0, 1]
    assert Character("A", rank="henchman", take_out=2).line == 2


@pytest.mark.parametrize("hero", [each for each in READY.values() if each.rank == "player"])
def test_a_ready_character_spends_every_point_and_holds_real_cards(hero):
    assert (hero.points_left, hero.problems) == (0, [])
    assert hero.virtue in {card.as_virtue for card in CARDS["fortune"]}
    assert hero.fault in {card.as_fault for card in CARDS["fortune"]}
    assert hero.fate in {card.as_fate for card in CARDS["fortune"]}


def test_magics_ceiling_is_its_linked_element():
    ceiling = Rulings(magic_ceiling=True)
    level, over = (Character("Ash", air=4, magic=magic) for magic in (4, 5))
    assert over.problems == over.problems_under(Rulings()) == level.problems_under(ceiling) == []
    assert over.problems_under(ceiling)[0].startswith("Magic 5 is higher than Air 4")

    def wins(hero, rulings):
        return fight_odds(hero, READY["Bog Troll"], rulings, hero_uses="magic").chance("win")

    assert wins(over, ceiling) == wins(level, None) < wins(over, None)


def test_ids_are_names_where_those_are_free_and_are_never_shared():
    given = [
        Character("Ash"),
        Character("Bo", id="Ash"),
        Character("Cy", id="Ash"),
        Character("Di"),
    ]
    assert [each.id for each in with_ids(given)] == ["Ash+", "Ash", "Ash++", "Di"]
