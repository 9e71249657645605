"""Each system's CSV files, parsed during the build. In a browser that would slow every start."""

import pickle
from importlib import import_module
from pathlib import Path

from rules.core.errors import RulesError
from rules.publish.errors import PublishError


def parsed_content(root: Path) -> dict[str, bytes]:
    """The source that stands in for each system's `content` module, by its path in a pack."""
    systems = (path.parents[1].name for path in root.glob("*/content/__init__.py"))
    return {f"rules/{system}/content/__init__.py": _source(system) for system in systems}


def _source(system: str) -> bytes:
    try:
        content = import_module(f"rules.{system}.content")
    except RulesError as fault:
        raise PublishError(str(fault)) from None
    values = pickle.dumps({name: getattr(content, name) for name in content.__all__})
    # The module `pickle` is only a wrapper here, and would add 30 KB to every page.
    return f"from _pickle import loads\nglobals().update(loads({values!r}))\n".encode()
