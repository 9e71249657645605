"""Print the signature of everything public in `rules`, as the JSON that `tests/released` keeps."""

import inspect
import json
from collections.abc import Iterator
from importlib import import_module

PACKAGES = ("dever", "duel", "everhammer", "house", "luck", "one_hero", "storage", "widgets")
PANELS = (
    *("bench", "own", "paper", "reference", "saves"),
    *("dever", "duel", "everhammer", "luck", "one_hero"),
)
MODULES = (
    "rules",
    *(f"rules.{name}" for name in PACKAGES),
    *(f"rules.widgets.{name}" for name in PANELS),
)


def signatures() -> dict[str, list[str] | None]:
    """Each name's parameters, or None if it is not called."""
    return {name: parameters(value) for name, value in _public()}


def parameters(value: object) -> list[str] | None:
    """As written, without types. A default that is no literal shows as a bare `=`."""
    if not callable(value) or (inspect.isclass(value) and issubclass(value, Exception)):
        return None
    written: list[str] = []
    for each in inspect.signature(value).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(text.startswith("*") for text in written):
            written.append("*")
        text = str(each.replace(annotation=each.empty, default=each.empty))
        if each.default is not each.empty:
            is_literal = each.default is None or type(each.default) in (bool, int, float, str)
            text += f"={each.default!r}" if is_literal else "="
        written.append(text)
    return written


def _public() -> Iterator[tuple[str, object]]:
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


if __name__ == "__main__":
    lines = (f" {json.dumps(name)}: {json.dumps(each)}" for name, each in signatures().items())
    print("{\n" + ",\n".join(lines) + "\n}")
