"""A link brings its sender's rulings and content, and must not change the reader's own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Container, Iterable
from dataclasses import replace
from typing import Any, Generic

from rules.storage.slot import Slot, V
from rules.widgets.inputs import Inputs
from rules.widgets.saving.shared_setting import SharedSetting


class Overridable(ABC):
    """A part of a set-up that is the reader's own, unless a link brought another."""

    @abstractmethod
    def marks(self) -> list[str]:
        """What a save notes, so as to know later which parts were borrowed."""

    @abstractmethod
    def catch_up(self, marks: Container[str]) -> None:
        """Once a save is on show: whatever was not borrowed becomes as the reader has it now."""


def marks_of(parts: Iterable[Overridable]) -> tuple[str, ...]:
    return tuple(sorted({mark for each in parts for mark in each.marks()}))


class Override(Overridable, Generic[V]):
    """One panel's value for a shared setting.

    A value that is loaded is `borrowed` for as long as it differs from the reader's own. Until
    then it neither follows the setting nor changes it.
    """

    def __init__(
        self,
        inputs: Inputs,
        setting: Slot[V] | SharedSetting[V],
        show: Callable[[V], object] = lambda _value: None,
        *,
        editable: bool = False,
        fields: Collection[str] = (),
    ) -> None:
        """`show` puts a new value on the controls. With `fields`, it covers only those."""
        self._inputs, self._show, self._fields = inputs, show, fields
        self.setting, self.editable = inputs.use(setting), editable
        self.value, self.borrowed = self._mine(), False
        self.setting.changed.add(lambda: self.load(self.value if self.borrowed else self._mine()))
        inputs.overrides.append(self)

    def load(self, value: V) -> None:
        """Take a value from a link, a save or another panel."""
        old, self.value = self.value, self._onto(self.setting.default, value)
        self.borrowed = self.value != self._mine()
        if self.value != old:
            with self._inputs.updating():
                self._show(self.value)

    def edit(self, value: V) -> None:
        """Take a value from the controls. It changes the setting too, unless it is borrowed."""
        self.value = value
        if not self.borrowed:
            self.make_mine()
        self.borrowed = value != self._mine()

    def use_mine(self) -> None:
        self.load(self._mine())

    def make_mine(self) -> None:
        self.setting.set(self._onto(self.setting.value, self.value))

    def marks(self) -> list[str]:
        return [self.setting.slot.name] if self.borrowed else []

    def catch_up(self, marks: Container[str]) -> None:
        if self.setting.slot.name not in marks:
            self.use_mine()

    def _mine(self) -> V:
        return self._onto(self.setting.default, self.setting.value)

    def _onto(self, base: Any, value: V) -> V:  # noqa: ANN401 - a dataclass, if it has `fields`.
        if not self._fields:
            return value
        merged: V = replace(base, **{field: getattr(value, field) for field in self._fields})
        return merged
