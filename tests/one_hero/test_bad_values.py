import pytest

from rules import RulesError
from rules.one_hero import (
    GOBLIN,
    MIRA,
    ActionTrait,
    Enemy,
    Hero,
    Rulings,
    Spell,
    Tables,
    Trait,
    odds,
    play,
)

LEADER = Enemy("minion", leader=True)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Enemy("captain", 5), "rank must be 'minion', 'standard', 'elite' or 'boss'"),
        (lambda: Enemy("boss", 5, "1d0"), "Boss's damage 1d0: the number of sides"),
        (lambda: Enemy("boss"), "Boss's HP"),
        (lambda: Enemy("minion", resolve="brave"), "Resolve"),
        (lambda: Enemy("minion", traits=["Pack Rush"]), "list of Trait"),
        (lambda: Hero(19, 13), "Strength must be a whole number from 1 to 18"),
        (lambda: Hero(14, 13, fray_die=7), "Fray Die"),
        (lambda: Hero(14, 13, spell="fireball"), "spell"),
        (lambda: Spell(12, reach="distant"), "reach"),
        (lambda: Trait("Idle"), "at least one effect"),
        (lambda: ActionTrait("Idle"), "at least one effect"),
        (lambda: Tables(guard=(1, 2)), "list of 4"),
        (lambda: Tables(recovery="lots"), "Recover must be dice"),
        (lambda: Rulings(morale_target="luck"), "morale_target"),
        (lambda: odds(MIRA, GOBLIN, tactic="flail"), "tactic"),
    ],
)
def test_a_bad_value_is_refused_by_name(make, cause):
    with pytest.raises(RulesError, match=cause):
        make()


@pytest.mark.parametrize("start", [odds, play])
@pytest.mark.parametrize(
    ("enemies", "options", "cause"),
    [
        ([], {}, "1 to 50 enemies, not 0"),
        ([GOBLIN] * 51, {}, "1 to 50 enemies, not 51"),
        (["goblin"], {}, "list of Enemy"),
        ([LEADER, LEADER], {}, "one leader at most"),
        ([Enemy("minion", start="distant")], {}, "Every enemy starts Distant"),
        ([GOBLIN], {"start": "distant"}, "starting range"),
        ([GOBLIN], {"surprise": True}, "Surprise"),
        ([GOBLIN], {"tables": {}}, "tables"),
    ],
)
def test_a_bad_fight_is_refused_by_name(start, enemies, options, cause):
    with pytest.raises(RulesError, match=cause):
        start(MIRA, enemies, **options)


def test_words_and_dice_may_be_typed_loosely():
    assert Enemy(" Boss", 5, "D6 + 2", resolve="Trained") == Enemy("boss", 5, "1d6+2")
