"""A sixth system is one package, one notebook and three lines. The toy is in `tests/toy/`."""

import shutil

import nbformat
from playwright.sync_api import expect

from tests.browser.host import Host, start, stop
from tests.browser.reader import PANELS, headline, panel, slide, wait_until_live
from tests.support import BIN, ROOT, edit, run

TOY = ROOT / "tests/toy"
PAGES_TO_RUN = {"brawl", "claims", "compare", "glossary", "paper", "rulings", "saves"}


def add_the_toy(checkout):
    shutil.copytree(TOY / "brawl", checkout / "rules/brawl")
    shutil.copy(TOY / "brawl.ipynb", checkout / "book")
    edit(checkout / "rules/catalogue.py", '    "duel",\n', '    "duel",\n    "brawl",\n')
    edit(checkout / "_toc.yml", "file: book/duel\n", "file: book/duel\n      - file: book/brawl\n")
    edit(checkout / "pyproject.toml", '"dever | duel', '"brawl | dever | duel')


def leave_other_pages_unrun(checkout):
    """Only to save time. They stay in the book, since these pages link to them."""
    for path in checkout.glob("book/*.ipynb"):
        if path.stem not in PAGES_TO_RUN:
            notebook = nbformat.read(path, as_version=4)
            notebook.metadata.mystnb = {"execution_mode": "off"}
            nbformat.write(notebook, path)


def test_a_new_system_appears_on_every_page_that_spans_systems(checkout, new_page, request):
    add_the_toy(checkout)
    leave_other_pages_unrun(checkout)
    for command in [BIN / "lint-imports"], [BIN / "rulebook", "build"]:
        done = run(*command, cwd=checkout, PYTHONPATH=checkout)
        assert done.returncode == 0, done.stdout + done.stderr
    host = start(Host(checkout / "_site"))
    request.addfinalizer(lambda: stop(host))
    page = new_page()

    def visit(name):
        page.goto(f"{host.address}book/{name}.html")
        if page.locator(PANELS).count():
            wait_until_live(page)
        return page.locator("article")

    visit("brawl")
    explorer = panel(page, "explore-the-odds")
    slide(explorer, "Your grit", 4)
    expect(headline(explorer)).to_have_text("You win 65.6% of the time.")  # 21/32
    explorer.get_by_text("Rulings: the defaults").click()
    explorer.get_by_label("Yes (house)").check()
    expect(headline(explorer)).not_to_contain_text("65.6%")
    page.wait_for_function("localStorage.getItem('rulebook:brawl.rulings')?.includes('true')")

    expect(visit("saves")).to_contain_text("The brawl: the explorer")
    visit("paper")
    expect(panel(page, "the-tavern-brawl")).to_contain_text("A 6 gives the foe two bruises.")
    expect(page.locator("#the-advantage-duel + #the-tavern-brawl")).to_have_count(1)
    expect(visit("glossary")).to_contain_text("How many bruises it takes to floor you.")
    expect(visit("rulings").locator("#the-tavern-brawl")).to_contain_text("Is a 6 a haymaker?")
    expect(visit("claims").locator("#the-tavern-brawl")).to_contain_text("is a coin toss")
    expect(visit("compare")).to_contain_text("a brawler with 3 grit")
    expect(page.locator(PANELS).get_by_role("columnheader", name="Brawl").first).to_be_visible()
