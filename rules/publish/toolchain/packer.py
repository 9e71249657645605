"""Run by Pyodide during a build, since bytecode belongs to one version of Python.

A pack is a gzipped tar of bytecode. The browser unpacks them all into one folder.
"""

import marshal
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def packages(sources: bytes) -> bytes:
    """A zip of packs: one for each top folder of the given zip, under that folder's name."""
    packs: dict[str, dict[str, bytes]] = {}
    with ZipFile(BytesIO(sources)) as archive:
        for name in archive.namelist():
            pack, _, path = name.partition("/")
            packs.setdefault(pack, {}).update([_compiled(path, archive.read(name))])
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for pack, files in packs.items():
            archive.writestr(pack, _pack(files))
    return buffer.getvalue()


def standard_library(wanted: bytes) -> bytes:
    """A pack of the wanted modules and all that they import, with a list of the others."""
    for module in wanted.decode().split():
        with suppress(ImportError):  # It is a name inside a module, or is for another platform.
            import_module(module)
    needed, spare = set(sys.modules), []
    files: dict[str, bytes] = {}
    with ZipFile(Path(os.__file__).parent) as archive:
        for name in sorted(archive.namelist()):
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and module in needed:
                # Pyodide reads its own docstrings as it starts.
                level = 0 if "pyodide" in name else 2
                files.update([_compiled(name, archive.read(name), level)])
            elif name.endswith(".py"):
                spare.append(module)
    return _pack(files | {"spare.txt": "\n".join(spare).encode()})


def _compiled(name: str, content: bytes, optimise: int = 0) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=optimise)
    return f"{name}c", UNCHECKED + marshal.dumps(code)


def _pack(files: dict[str, bytes]) -> bytes:
    import gzip  # noqa: PLC0415 - late, or the browser would be thought to need these too.
    import tarfile  # noqa: PLC0415

    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, BytesIO(content))
    return gzip.compress(buffer.getvalue(), mtime=0)
