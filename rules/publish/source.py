"""Where the book's notebooks are."""

import shutil
from pathlib import Path

from rules.publish.errors import PublishError

_PARTS = ("_config.yml", "_toc.yml", "book")
_HOME = Path(__file__).parents[2]


def is_checkout() -> bool:
    """Whether we run from the project's own folder, rather than from an installed wheel."""
    return (_HOME / "_toc.yml").exists()


def book_at(folder: Path | None) -> Path:
    """The reader's copy of the book, if they name one, and otherwise our own."""
    if folder is None:
        return _HOME if is_checkout() else _HOME / "rules_book"
    for part in _PARTS:
        if not (folder / part).exists():
            raise PublishError(f"{folder} is not a copy of the book: it has no {part}.")
    return folder.resolve()


def copy_book(source: Path, target: Path) -> None:
    """Copy the book's files, leaving alone any that are already there."""
    for part in _PARTS:
        for file in [source / part, *(source / part).rglob("*")]:
            copy = target / file.relative_to(source)
            if file.is_file() and not copy.exists() and ".ipynb_checkpoints" not in file.parts:
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
