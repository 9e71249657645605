from rules.widgets import controls


def test_an_option_whose_value_is_none_shows_its_label():
    menu = controls.dropdown("Leader", [("Ogre", 1), ("Nobody", None)])
    menu.value = None
    assert (menu.index, menu.label) == (1, "Nobody")
    controls.offer(menu, [("Ogre", 1), ("Hag", 2), ("Nobody", None)])
    assert (menu.index, menu.label, menu.value) == (2, "Nobody", None)
