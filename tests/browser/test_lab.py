"""Saves in JupyterLab, where each notebook has a kernel of its own."""

from playwright.sync_api import expect

from tests.browser.lab import PANELS, open_in_lab
from tests.browser.reader import download, expect_roll, headline, open_tab, type_dice
from tests.support import BIN


def fight(page):
    return page.locator(PANELS).last


def test_a_file_carries_a_game_to_another_browser(new_page, checkout, tmp_path):
    with open_in_lab(new_page, BIN / "rulebook", f"--book={checkout}", home=tmp_path) as notebook:
        mine = notebook("dever-play", panels=1)
        type_dice(fight(mine), 5)
        expect_roll(fight(mine), 5)
        open_tab(fight(mine), "Journal")
        expect(fight(mine).locator(".rb-journal")).to_contain_text("Combat roll: 5.")
        notebook("saves", panels=1, page=mine)
        expect(headline(mine)).to_contain_text("1 saved thing")
        file = tmp_path / "mine.json"
        file.write_bytes(download(mine, "Download it all"))
        mine.close()

        theirs = notebook("saves", panels=1)
        expect(headline(theirs)).to_contain_text("Nothing is saved")
        theirs.locator(f"{PANELS} input[type=file]").set_input_files(file)
        expect(headline(theirs)).to_contain_text("1 saved thing")
        notebook("dever-play", panels=1, page=theirs)
        expect_roll(fight(theirs), 5)


def test_a_glossary_link_opens_the_notebook_at_its_section(new_page, checkout, tmp_path):
    with open_in_lab(new_page, BIN / "rulebook", f"--book={checkout}", home=tmp_path) as notebook:
        page = notebook("glossary", panels=0)
        page.get_by_role("link", name="This book: read about Point of edge").click()
        expect(page.get_by_role("tab", name="compare.ipynb")).to_be_visible()
        # Unless JupyterLab finds the section, the first cell stays selected.
        selected = page.locator(".jp-Cell.jp-mod-active:visible")
        heading = selected.get_by_role("heading", name="How they were measured")
        expect(heading).to_be_in_viewport()
