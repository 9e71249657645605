"""The Python that the browser runs, as zips of bytecode."""

import io
import tempfile
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import rules
from rules.publish import node

LIBRARIES = ("anywidget", "comm", "ipywidgets", "psygnal", "traitlets", "typing_extensions")

_PRECOMPILE = node.TOOLCHAIN / "precompile.mjs"
_KEPT_COMPILED = 8


def standard_library(pyodide: Path) -> bytes:
    return _compiled((pyodide / "python_stdlib.zip").read_bytes(), pyodide)


def libraries(pyodide: Path) -> bytes:
    """The widget libraries, taken from this environment so that the site matches JupyterLab."""
    files = {}
    for name in LIBRARIES:
        library = metadata.distribution(name)
        # anywidget and psygnal ask for their own versions when imported.
        about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {library.version}\n"
        files[f"{name}-{library.version}.dist-info/METADATA"] = about.encode()
        for file in library.files or ():
            if file.suffix == ".py" and not {"tests", ".."} & set(file.parts):
                files[file.as_posix()] = file.read_binary()
    return _compiled(_zipped(files), pyodide)


def rulebook(pyodide: Path) -> bytes:
    """The `rules` package as it is now, and the bridge that runs its panels."""
    root = Path(rules.__file__).parent
    files = {
        f"rules/{path.relative_to(root).as_posix()}": path.read_bytes() for path in _ours(root)
    }
    files["bridge.py"] = Path(__file__).with_name("bridge.py").read_bytes()
    return _compiled(_zipped(files), pyodide)


def _ours(root: Path) -> Iterator[Path]:
    for path in root.rglob("*"):
        if path.suffix in {".py", ".js", ".css"} and not path.is_relative_to(root / "publish"):
            yield path


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _compiled(sources: bytes, pyodide: Path) -> bytes:
    """Compile a zip, or recall the result from the cache, which keeps the latest few."""
    folder = node.cache_dir() / "compiled"
    folder.mkdir(exist_ok=True)
    version = (pyodide / "package.json").read_bytes()
    cached = folder / f"{node.digest(sources, version, _PRECOMPILE.read_bytes())}.zip"
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            source, target = Path(scratch, "in.zip"), Path(scratch, "out.zip")
            source.write_bytes(sources)
            node.run(_PRECOMPILE, pyodide, source, target)
            target.replace(cached)
    cached.touch()
    for stale in sorted(folder.glob("*.zip"), key=lambda f: -f.stat().st_mtime)[_KEPT_COMPILED:]:
        stale.unlink(missing_ok=True)
    return cached.read_bytes()
