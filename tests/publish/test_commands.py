import re
import shutil
import socket

import pytest

from rules.publish.source import copy_book
from tests.support import BIN, ROOT, edit, free_port, run


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def only_line(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line_before_any_building(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run(BIN / "rulebook", "serve", "--port", port, cwd=tmp_path)
    assert f"Port {port} is already in use" in only_line(done)
    assert done.stdout == ""


def test_an_unreachable_npm_registry_gets_one_line(tmp_path):
    done = run(
        BIN / "rulebook",
        "build",
        cwd=tmp_path,
        RULEBOOK_CACHE=tmp_path / "cache",
        npm_config_cache=tmp_path / "npm",
        npm_config_registry=f"http://127.0.0.1:{free_port()}",
    )
    assert "Could not reach the npm registry" in only_line(done)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_folder_that_is_not_a_book_gets_one_line(tmp_path):
    done = run(BIN / "rulebook", "build", "--book", tmp_path, cwd=tmp_path)
    assert "is not a copy of the book" in only_line(done)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"origins_key()"', '"1 / 0"', "ZeroDivisionError"),
        ("dever.ipynb#the-rules", "nowhere.ipynb", "nowhere"),  # Only a warning, to Sphinx.
        ('"origins_key()"', '"import ipywidgets; ipywidgets.IntSlider()"', "tagged 'panel'"),
    ],
)
def test_a_failed_build_says_why_and_leaves_the_last_good_site(site, checkout, old, new, cause):
    out = shutil.copytree(site, checkout.parent / "out")
    before = files(out)
    edit(checkout / "book/index.ipynb", old, new)
    done = run(BIN / "rulebook", "build", "--book", checkout, "--out", out)
    assert cause in only_line(done)
    assert files(out) == before


def test_editing_a_rule_and_rebuilding_changes_the_figures_and_the_live_code(checkout):
    def build():
        done = run(BIN / "jupyter-book", "build", ".", cwd=checkout, PYTHONPATH=checkout)
        assert done.returncode == 0, done.stdout + done.stderr
        html = checkout / "_build/html"
        (live_code,) = html.glob("_static/rulebook/rules-*.zip")
        page = (html / "book/dever.html").read_text(encoding="utf-8")
        assert live_code.name in page
        return re.search(r"hero wins\s+<strong>(.+?)</strong>", page)[1], live_code.name

    figure, code = build()
    edit(checkout / "rules/dever/blows.py", "BALANCE = 5", "BALANCE = 6")
    new_figure, new_code = build()
    assert figure == "85.4%"
    assert new_figure != figure
    assert new_code != code


def test_dollar_signs_in_the_text_bring_in_no_third_party_script(checkout):
    edit(checkout / "book/index.ipynb", "and no account.", "and no $x$ account.")
    out = checkout.parent / "out"
    assert run(BIN / "rulebook", "build", "--book", checkout, "--out", out).returncode == 0
    page = (out / "book/index.html").read_text(encoding="utf-8")
    assert "no $x$ account" in page
    assert not re.search(r'<script[^>]+src="https?:', page)


def test_copying_the_book_keeps_the_readers_edits(tmp_path):
    copy_book(ROOT, tmp_path)
    (tmp_path / "book/dever.ipynb").write_text("mine")
    (tmp_path / "_toc.yml").unlink()
    copy_book(ROOT, tmp_path)
    assert (tmp_path / "book/dever.ipynb").read_text() == "mine"
    assert (tmp_path / "_toc.yml").exists()


def test_the_site_holds_no_path_of_the_machine_that_built_it(site):
    for file, content in files(site).items():
        assert str(ROOT).encode() not in content, file
        assert b"/rulebook-" not in content or file.suffix != ".html", file
