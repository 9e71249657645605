from rules import dever
from rules.core.rulings import Origin
from rules.widgets import dever as panels
from rules.widgets import ruling_notes
from rules.widgets.charts import Bars, Series
from rules.widgets.table import Table

NAME = '<b>Ogre</b> & "co"'


def test_a_name_stays_text_in_logs_tables_and_charts():
    game = dever.play(dever.Hero(9, 7), dever.Enemy(6, 9, name=NAME)).roll(1)
    chart = Bars(title=NAME, x_title=NAME, labels=[NAME], series=[Series(NAME, [1], "#000000")])
    pages = [
        each._repr_html_() for each in (panels.replay(game), Table(NAME, [NAME], [[NAME]]), chart)
    ]
    for page in [*pages, str(chart.spec())]:
        assert "<b>Ogre" not in page
        assert "&lt;b&gt;Ogre" in page
    assert NAME in repr(panels.replay(game))


def test_every_ruling_is_printed_with_its_origin():
    page = ruling_notes(dever.Rulings)._repr_html_()
    options = [option for ruling in dever.Rulings.RULINGS for option in ruling.options]
    for origin in Origin:
        assert page.count(f'class="origin {origin}"') == sum(o.origin == origin for o in options)
    assert all(option.text in page for option in options)
