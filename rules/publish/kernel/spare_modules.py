"""The rest of the standard library, fetched if a reader's own cell imports some of it."""

import json
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

_HOME = Path(json.__file__).parents[1]
_ARCHIVE = _HOME / "spare.zip"


class SpareModules:
    """The last finder on `sys.meta_path`. `download` puts the archive at the path it is given."""

    def __init__(self, download: Callable[[str], object]) -> None:
        self._download = download
        self._names = frozenset((_HOME / "spare.txt").read_text(encoding="utf-8").split())

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not _ARCHIVE.exists():
            self._download(str(_ARCHIVE))
        return zipimporter(str(_ARCHIVE.joinpath(*name.split(".")[:-1]))).find_spec(name)
