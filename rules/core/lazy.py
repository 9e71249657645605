"""Public names that are imported on first use, so that a chapter loads only its own system."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def on_first_use(
    package: str, homes: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, from the module that holds, or is, each name.

    A module that is not the package's own child is named in full.
    """

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(
            homes[name] if homes[name].startswith("rules.") else f"{package}.{homes[name]}"
        )
        return home if homes[name] == name else getattr(home, name)

    return find, lambda: sorted({*vars(sys.modules[package]), *homes})
