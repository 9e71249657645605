from rules.widgets.search_picker import SearchPicker
from tests.widgets.reader import pick, shown


def test_only_a_name_that_is_still_listed_is_picked():
    picked = []
    box = SearchPicker("Foe", picked.append)
    box.offer({"Hag": "SKILL 7", "Ogre": "SKILL 9"})
    pick(box, "Foe", "Hag")
    box.names = ["Ogre"]
    for late in ({"name": "Hag"}, {"name": ["Ogre"]}, {}):
        box._handle_custom_msg(late, [])
    assert picked == ["Hag"]


def test_its_picture_is_an_empty_box_or_nothing_if_there_are_no_names():
    box = SearchPicker("<Foe>", print)
    assert not shown(box)
    box.names = ["Hag"]
    assert "&lt;Foe&gt;" in shown(box)
    assert "Hag" not in shown(box)
