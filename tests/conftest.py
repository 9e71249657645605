import os
import shutil

import pytest

from rules.publish.cli import main
from tests.support import ROOT


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real book, built once, two folders below the root of a server."""
    out = tmp_path_factory.mktemp("host") / "games" / "rulebook"
    if built := os.environ.get("RULEBOOK_SITE"):
        shutil.copytree(built, out)
    else:
        assert main(["build", "--out", str(out)]) == 0
    return out


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project that a test may edit."""
    copy = tmp_path / "checkout"
    for folder in ("rules", "book"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (
        "_config.yml",
        "_toc.yml",
        "conftest.py",
        "pyproject.toml",
        "README.md",
        "LICENSE",
    ):
        shutil.copy(ROOT / file, copy)
    return copy
