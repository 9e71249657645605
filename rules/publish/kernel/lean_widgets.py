"""The real ipywidgets, without the start-up work that a panel never uses.

This reaches into the library, so its version is pinned.
"""

import json
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from .stand_ins import stand_in

_LIBRARY = Path(__file__).parents[1] / "ipywidgets"


def install() -> None:
    _import_on_first_use()
    core = import_module("ipywidgets.widgets.widget")
    # traitlets reads each attribute of each new class, and these walk the stack to warn of it.
    for deprecated in ("widgets", "_active_widgets", "widget_types", "_widget_types"):
        delattr(core.Widget, deprecated)
    # The site carries no binary data, so there is none to search each chart for.
    vars(core)["_remove_buffers"] = lambda state: (state, [], [])
    _make_styles_on_first_use(core.Widget, import_module("ipywidgets.widgets.trait_types"))


def _import_on_first_use() -> None:
    """`homes.json` gives the module of each name that the library would import at once."""
    homes = json.loads((_LIBRARY / "homes.json").read_bytes())

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"ipywidgets has no {name}")
        return getattr(import_module(homes[name]), name)

    for name, path in ("ipywidgets", _LIBRARY), ("ipywidgets.widgets", _LIBRARY / "widgets"):
        stand_in(name, __path__=[str(path)], __getattr__=find, __all__=list(homes))


def _make_styles_on_first_use(widget: Any, trait_types: Any) -> None:  # noqa: ANN401
    """A control's `layout` and `style` are widgets too, and would be over half of a page's."""
    part, get = trait_types.InstanceDict, trait_types.InstanceDict.get

    @cache
    def synced(kind: Any) -> list[tuple[str, Any, bool]]:  # noqa: ANN401
        return [
            (name, trait.metadata.get("to_json"), isinstance(trait, part))
            for name, trait in kind._traits.items()
            if trait.metadata.get("sync")
        ]

    def get_state(self: Any, key: Any = None, drop_defaults: bool = False) -> Any:  # noqa: ANN401
        if key is not None or drop_defaults:
            return get_some_state(self, key, drop_defaults)
        return {
            name: to_json(getattr(self, name), self) if to_json else getattr(self, name)
            for name, to_json, is_part in synced(self.__class__)
            if not is_part or name in self._trait_values
        }

    def get_and_send(self: Any, owner: Any, kind: Any = None) -> object:  # noqa: ANN401
        is_new = self.name not in owner._trait_values
        value = get(self, owner, kind)
        if is_new and owner.comm is not None:
            owner.send_state(self.name)
        return value

    get_some_state, widget.get_state = widget.get_state, get_state
    widget._all_trait_default_generators["keys"] = widget._trait_default_generators["keys"] = (
        lambda self: [name for name, *_ in synced(self.__class__)]
    )
    part.get = get_and_send
