"""Which parts of `rules` a page downloads."""

import re

import pytest
from playwright.sync_api import expect

from rules import catalogue
from rules.core.chapter import page_of
from tests.browser.reader import wait_until_live
from tests.browser.test_fallbacks import open_edited


def watch_downloads(page):
    """A list that grows by the name of each pack of ours, or "spare" for Python's library."""
    names = []
    download = re.compile(r"/(?:rules-)?((?<=rules-)\w+|spare)-\w+\.(?:pack|zip)$")
    page.context.on("request", lambda request: names.extend(download.findall(request.url)))
    return names


@pytest.mark.parametrize("system", catalogue.SYSTEMS)
def test_a_chapter_downloads_only_its_own_system(new_page, address, system):
    page = new_page()
    downloads = watch_downloads(page)
    page.goto(f"{address}book/{page_of(system)}.html")
    wait_until_live(page)
    assert sorted(downloads) == sorted(["toolkits", "addon", system])


def test_a_readers_cell_fetches_any_other_part_that_it_imports(new_page, address, site):
    page = new_page()
    downloads = watch_downloads(page)
    code = """
import ipywidgets, rules
from rules.widgets import luck, paper
explorer.children += (luck.roller(), ipywidgets.Label(f"Duel: {rules.duel.odds.__name__}"))
"""
    open_edited(page, address, site, code)
    expect(page.get_by_text("Duel: odds", exact=True)).to_be_visible()
    assert sorted(downloads) == ["addon", "dever", "duel", "luck", "pages", "toolkits"]
