"""Building the site."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from rules.publish import assets, node, output
from rules.publish.errors import PublishError
from rules.publish.progress import step
from rules.publish.source import copy_book

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_WARNING = re.compile(r"^Warning, treated as error:\n(.+)", re.MULTILINE)
_EXCEPTION = re.compile(r"^(?!.*CellExecutionError)[\w.]*(?:Error|Exception): .*\w.*", re.MULTILINE)


def build(book: Path, out: Path) -> None:
    """Build `book` elsewhere, and move it to `out` only once it is whole."""
    output.check_folder(out)
    node.packages()
    with step("Preparing Python for the browser"):
        assets.assemble()  # The extension then finds the slow parts in the cache.
    with tempfile.TemporaryDirectory(prefix="rulebook-") as scratch:
        copy_book(book, Path(scratch))
        with step("Running the notebooks and writing the pages"):
            _jupyter_book(Path(scratch))
        output.replace_site(Path(scratch, "_build", "html"), out)
    print(f"The site is in {out}", flush=True)


def _jupyter_book(folder: Path) -> None:
    command = "from jupyter_book.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-P", "-c", command, "build", folder],
        env=os.environ | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        log = node.cache_dir() / "failed-build.log"
        text = _COLOUR.sub("", done.stdout).replace(f"{folder}{os.sep}", "")
        log.write_text(text, encoding="utf-8")
        raise PublishError(f"The build failed, and no site was changed: {_cause(text)} (see {log})")


def _cause(log: str) -> str:
    """The gist of a log: Sphinx's warning, which says where, and the first exception."""
    found = [*_WARNING.findall(log)[:1], *_EXCEPTION.findall(log)[:1]]
    return "; ".join(found) or "Jupyter Book stopped"
