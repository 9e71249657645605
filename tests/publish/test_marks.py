"""The line on a page's origin marks: where it goes, and that it claims only what is true."""

from rules.publish.marks import explained

SOURCE, HOUSE = (f'<sup class="origin {each}">{each}</sup>' for each in ("source", "house"))
TOP = '<h1>Brawl</h1>\n<div class="pages"><p>Rules</p></div>'
LINE = '<div class="rb-marks">'


def test_it_goes_before_the_section_that_the_first_mark_is_in():
    story = '<section id="story"><h2>Story</h2></section>'
    rules = f'<section id="rules"><h2>Rules</h2><h3>Blows</h3>{SOURCE}</section>'
    page = explained(TOP + story + rules, "key")
    assert page.startswith(TOP + story + LINE)
    assert page.count(LINE) == 1


def test_it_goes_under_the_tabs_if_a_mark_comes_before_any_heading():
    assert explained(f"{TOP}{SOURCE}<h2>Rules</h2>", "key").startswith(TOP + LINE)


def test_a_page_with_nothing_of_the_posts_does_not_credit_the_post():
    page = explained(TOP + HOUSE, "key")
    assert LINE in page
    assert "Unmarked" not in page
    assert "checkbox" not in page


def test_a_mark_in_a_panel_does_not_push_the_panel_down():
    page = f'{TOP}<div class="rulebook-panel">{SOURCE}</div>'
    assert explained(page, "key") == page
