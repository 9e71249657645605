import pytest
from playwright.sync_api import expect

from rules.publish import node
from tests.browser.reader import PANELS, wait_until_live
from tests.support import ROOT

PHONE = {"width": 375, "height": 740}


def test_the_front_page_leads_to_the_chapter_and_starts_no_python(new_page, address):
    page = new_page()
    page.goto(address)
    expect(page.get_by_role("heading", name="Choose a system")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert page.workers == []
    page.get_by_role("link", name="See the odds").first.click()
    expect(page.get_by_role("heading", name="Explore the odds")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("word", "section"),
    [("helghast", "two fights"), ("flee", "When to flee"), ("windfall", "Windfall")],
)
def test_search_leads_to_the_section(new_page, address, word, section):
    page = new_page()
    page.goto(f"{address}book/index.html")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type(f"{word}\n")
    page.locator("#search-results .rb-hits").get_by_role("link", name=section).click()
    expect(page.get_by_role("heading", name=section)).to_be_in_viewport()


def test_the_menus_open_on_a_phone(new_page, address):
    page = new_page(viewport=PHONE)
    page.goto(f"{address}book/index.html")
    page.locator(".primary-toggle:visible").click()
    page.locator(".bd-sidebar-primary").get_by_role("link", name="The Dever Deviation").click()
    page.wait_for_url("**/dever.html")
    page.locator(".secondary-toggle:visible").click()
    page.locator(".bd-sidebar-secondary").get_by_role("link", name="When to flee").click()
    expect(page.get_by_role("heading", name="When to flee")).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    "name",
    [
        "index",
        "dever",
        "luck",
        "one-hero",
        "everhammer",
        "everhammer-cards",
        "duel",
        "compare",
        "method",
        "rulings",
        "claims",
        "glossary",
        "credits",
    ],
)
def test_a_page_is_readable_on_a_phone(new_page, address, name, theme):
    page = new_page(viewport=PHONE, color_scheme=theme)
    page.goto(f"{address}book/{name}.html")
    if page.locator(PANELS).count():
        wait_until_live(page)
    for fold in page.locator(".rb-panel summary, .rb-panel [aria-expanded]").all():
        fold.dispatch_event("click")
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    cut_short = page.locator(".rb-panel :is(label, button)").evaluate_all(
        "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"
    )
    assert cut_short == []

    page.add_script_tag(path=node.packages(ROOT) / "axe-core/axe.min.js")
    report = page.evaluate("axe.run()")
    serious = {
        violation["id"]: [found["html"] for found in violation["nodes"][:3]]
        for violation in report["violations"]
        if violation["impact"] in {"serious", "critical"}
    }
    assert serious == {}
    # axe cannot judge text that is the very colour of its background, and only asks about it.
    assert "1:1 contrast" not in str(report["incomplete"])


def test_the_glossary_leads_from_a_letter_to_the_chapter_on_a_phone(new_page, address):
    page = new_page(viewport=PHONE)
    page.goto(f"{address}book/glossary.html")
    letters = page.get_by_role("navigation", name="Jump to a letter")
    letters.get_by_role("link", name="S", exact=True).click()
    expect(page.get_by_role("heading", name="Sacrifice")).to_be_in_viewport()
    expect(letters).to_be_in_viewport()
    assert page.workers == []
    page.get_by_role("link", name="Duel: read about Sacrifice").click()
    expect(page.get_by_role("heading", name="Telling the story")).to_be_in_viewport()


def test_the_charts_follow_the_theme(chapter):
    tick = chapter.locator(".rb-chart .xtick text").first
    expect(tick).to_have_css("fill", "rgb(42, 35, 28)")
    chapter.emulate_media(color_scheme="dark")
    expect(tick).to_have_css("fill", "rgb(236, 228, 214)")
