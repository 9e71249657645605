"""The wheel, and a git URL, each installed in a clean environment with no checkout in sight."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.reader import headline, panel, slide, wait_until_live
from tests.small_book import cut_down
from tests.support import ROOT, free_port, run, serving


@pytest.fixture(scope="module", autouse=True)
def _no_checkout_on_the_path():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        yield


def succeed(*command, cwd):
    done = run(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr


def install(project, home):
    """The `rulebook` command of a new environment."""
    (home / "pins.txt").write_text((ROOT / "requirements.txt").read_text().replace("-e .\n", ""))
    succeed(sys.executable, "-m", "venv", "env", cwd=home)
    succeed(home / "env/bin/pip", "install", "--no-compile", "-c", "pins.txt", project, cwd=home)
    return home / "env/bin/rulebook"


@pytest.fixture(scope="module")
def rulebook(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    succeed(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=home)
    (wheel,) = home.glob("*.whl")
    return install(wheel, home)


def expect_a_live_site(new_page, rulebook, *options, cwd, name):
    port, built = free_port(), (cwd / f"_site/book/{name}.html").exists
    command = rulebook, "serve", "--port", port, *options
    with serving(*command, port=port, ready=built, cwd=cwd) as root:
        page = new_page()
        page.goto(f"{root}/book/{name}.html")
        wait_until_live(page)
        explorer = panel(page, "explore-the-odds")
        slide(explorer, "Enemy SKILL", 9)
        expect(headline(explorer)).to_contain_text("85.4%")


def test_the_wheel_serves_the_whole_book(rulebook, new_page, tmp_path):
    expect_a_live_site(new_page, rulebook, cwd=tmp_path, name="dever")


def test_a_git_url_serves_a_readers_copy(checkout, new_page, tmp_path):
    shutil.copy(ROOT / ".gitignore", checkout)
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
    for command in ("init",), ("add", "."), ("commit", "--no-gpg-sign", "--message=The book"):
        succeed(*git, *command, cwd=checkout)
    rulebook = install(f"git+{checkout.as_uri()}", tmp_path)
    shutil.rmtree(checkout)
    (book,) = tmp_path.glob("env/lib/*/site-packages/rules_book")
    cut_down(shutil.copytree(book, tmp_path / "mine"))
    expect_a_live_site(new_page, rulebook, "--book", "mine", cwd=tmp_path, name="index")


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
