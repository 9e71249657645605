"""Controls that each stand for one field of a value."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from rules.widgets.controls import put

Watch = Callable[[Widget], Widget]


class Fields(dict[str, Widget]):
    """Controls, by the name of the field that each one sets."""

    def __init__(self, watch: Watch, **controls: Widget) -> None:
        super().__init__({field: watch(control) for field, control in controls.items()})

    def read(self) -> dict[str, Any]:
        return {field: control.value for field, control in self.items()}

    def load(self, value: object) -> None:
        for field, control in self.items():
            put(control, getattr(value, field))

    def pick(self, *fields: str) -> list[Widget]:
        return [self[field] for field in fields]
