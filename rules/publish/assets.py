"""The site's own files: its style, and all that makes the panels live."""

import json
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from rules.publish import archives, node

_HERE = Path(__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@dataclass(frozen=True)
class Assets:
    """Files by their path in the site's `_static/rulebook`. Every path holds a content hash."""

    files: Mapping[str, bytes]
    paths: Mapping[str, str]
    """The path of each file that a page asks for by name."""

    def write(self, folder: Path) -> None:
        """Make `folder` hold these files and no others."""
        for path, content in self.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for old in sorted(folder.rglob("*"), reverse=True):
            if old.is_file() and old.relative_to(folder).as_posix() not in self.files:
                old.unlink()
            elif old.is_dir() and not any(old.iterdir()):
                old.rmdir()


def assemble() -> Assets:
    """Bundle, compile and name everything."""
    modules = node.packages()
    pyodide = modules / "pyodide"
    named, files = _bundles(modules)
    named |= {
        "plotly.js": (
            modules / "plotly.js-cartesian-dist-min/plotly-cartesian.min.js"
        ).read_bytes(),
        "stdlib.zip": archives.standard_library(pyodide),
        "libraries.zip": archives.libraries(pyodide),
        "rules.zip": archives.rulebook(pyodide),
    }
    paths = {}
    for name, content in named.items():
        paths[name] = name.replace(".", f"-{node.digest(content)}.")
        files[paths[name]] = content

    # Pyodide finds its own files by name, so here the folder carries the hash.
    interpreter = {name: (pyodide / name).read_bytes() for name in _PYODIDE_FILES}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    interpreter["pyodide-lock.json"] = json.dumps(lock).encode()
    paths["pyodide"] = f"pyodide-{node.digest(*interpreter.values())}/"
    files |= {paths["pyodide"] + name: content for name, content in interpreter.items()}
    return Assets(files, paths)


def _bundles(modules: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Our scripts and styles, then the fonts that they name, which are already hashed."""
    anywidget = metadata.distribution("anywidget").locate_file("anywidget/nbextension/index.js")
    with tempfile.TemporaryDirectory() as scratch:
        bundler = node.TOOLCHAIN / "bundle.cjs"
        node.run(bundler, _HERE, anywidget, scratch, cwd=modules.parent, modules=modules)
        made = {path.name: path.read_bytes() for path in sorted(Path(scratch).iterdir())}
    fonts = {name: made.pop(name) for name in list(made) if name.endswith(".woff2")}
    return made, fonts
