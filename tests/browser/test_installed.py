"""The wheel, installed in a clean environment with no checkout in sight."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.reader import headline, panel, slide, wait_until_live
from tests.support import ROOT, free_port, run, serving


@pytest.fixture(scope="module")
def rulebook(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")

    def python(interpreter, *arguments):
        done = run(interpreter, "-m", *arguments, cwd=home)
        assert done.returncode == 0, done.stdout + done.stderr

    pins = (ROOT / "requirements.txt").read_text().replace("-e .\n", "")
    (home / "pins.txt").write_text(pins)
    python(sys.executable, "pip", "wheel", "--no-deps", ROOT)
    python(sys.executable, "venv", "env")
    (wheel,) = home.glob("*.whl")
    python(home / "env/bin/python", "pip", "install", "--no-compile", "-c", "pins.txt", wheel)
    return home / "env/bin/rulebook"


def test_rulebook_serve(rulebook, new_page, tmp_path):
    port, built = free_port(), (tmp_path / "_site/book/dever.html").exists
    with serving(rulebook, "serve", "--port", port, port=port, ready=built, cwd=tmp_path) as root:
        page = new_page()
        page.goto(f"{root}/book/dever.html")
        wait_until_live(page)
        slide(page, "Enemy SKILL", 9)
        expect(headline(panel(page, "explore-the-odds"))).to_contain_text("85.4%")


def test_a_slider_in_rulebook_lab(rulebook, new_page, tmp_path):
    port = free_port()
    options = (
        f"--port={port}",
        "--ip=127.0.0.1",
        "--no-browser",
        "--allow-root",
        "--IdentityProvider.token=test",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    )
    private = {"JUPYTER_CONFIG_DIR": tmp_path / "config", "JUPYTER_DATA_DIR": tmp_path / "data"}
    with serving(rulebook, "lab", *options, port=port, cwd=tmp_path, **private) as root:
        page = new_page(strict=False, viewport={"width": 1280, "height": 1400})
        page.goto(f"{root}/lab/tree/dever.ipynb?token=test")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=120_000)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('[data-command="runmenu:run-all"]').click()
        page.get_by_role("tab", name="Table of Contents").click()
        expect(page.locator(".rb-panel")).to_have_count(8, timeout=120_000)
        page.locator(".jp-TableOfContents").get_by_text("Explore the odds").click()

        explorer = page.locator(".rb-panel").first
        expect(headline(explorer)).to_contain_text("44.5%")
        slide(explorer, "Enemy SKILL", 9)
        expect(headline(explorer)).to_contain_text("85.4%")
        expect(explorer.locator(".bartext").first).to_have_text("85.4%")
    assert (tmp_path / "my-rulebook/book/dever.ipynb").exists()
