import pytest

from rules import dever, luck
from rules.core.plurals import is_plural
from rules.luck.grammar import Voice


@pytest.mark.parametrize(
    "name", ["Goblins", "the three wolves", "Lizardmen", "Hounds of Hell", "Rats (giant)", "Ogres"]
)
def test_plural_names(name):
    assert is_plural(name)


@pytest.mark.parametrize(
    "name",
    [
        "Ogre",
        "Cerberus",
        "the Boss",
        "James",
        "Lord of Rats",
        "Elias",
        "Omen",
        "Grub the Bones",
        "",
    ],
)
def test_singular_names(name):
    assert not is_plural(name)


def test_a_plural_foe_takes_plural_verbs():
    game = dever.play(dever.Hero(9, 12), dever.Enemy(9, 12, name="Wolves")).roll(3)
    assert "Wolves take 3 and have 9 STAMINA left." in " ".join(each.text for each in game.log)
    told = luck.play(foe="the goblins").roll(6).roll(5).log[-1].text
    assert "The goblins are disarmed." in told
    marked = "{Name's} hat falls, and {name} {try|tries} to catch it."
    assert (
        Voice(False, "the rats").say(marked) == "The rats' hat falls, and the rats try to catch it."
    )
    marked = "{Other} {has|have} seen {name} blush."
    assert Voice(True, "the men").say(marked) == "The men have seen you blush."
    assert Voice(False, "the men").say(marked) == "You have seen the men blush."
    assert Voice(False, "the men").say("{Name} hurt{s} {themselves}") == "The men hurt themselves"
