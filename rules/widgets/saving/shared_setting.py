"""What is the reader's own on every page: their rulings, their tables and their content."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable
from typing import Any, Generic

from rules.storage.slot import Slot, SlotContents, V
from rules.widgets.listeners import Listeners
from rules.widgets.saving.stored import Stored


class SharedSetting(Stored[V], Listeners):
    """A stored value. Any number may stand for one slot, and the page keeps them in step."""

    def __init__(self, slot: Slot[V]) -> None:
        Stored.__init__(self, slot)
        Listeners.__init__(self)
        self._default: V = slot.kind()
        self.value = self._default

    def set(self, value: V) -> None:
        """Check it, store it, and tell the followers."""
        if value != self.value:
            self.slot.check(value)
            self._write(self.slot.write(SlotContents(value)))
            self._become(value)

    def _open(self, kept: SlotContents[V] | None) -> None:
        self._become(kept.value if kept else self._default)

    def _become(self, value: V) -> None:
        if value != self.value:
            self.value = value
            self.tell()

    def _kept(self) -> SlotContents[V]:
        return SlotContents(self.value)


class Following(ABC):
    """A part of a set-up that is the reader's own, unless a link brought another."""

    slot: Slot[Any]
    announced = True
    """Whether the panel says when it is borrowed, and offers to give it back."""
    make_mine: Callable[[], object] | None = None

    @property
    @abstractmethod
    def borrowed(self) -> bool: ...

    @abstractmethod
    def use_mine(self) -> None: ...

    def marks(self) -> list[str]:
        """What a save notes, so as to know later which parts were not the reader's own."""
        return [self.slot.name] if self.borrowed else []

    def catch_up(self, marks: Container[str]) -> None:
        """Once a save is on show: what was the reader's own becomes as they have it now."""
        if self.slot.name not in marks:
            self.use_mine()


def marks_of(following: Iterable[Following]) -> tuple[str, ...]:
    return tuple(sorted({mark for each in following for mark in each.marks()}))


class Borrower(Following, Generic[V]):
    """The simplest `Following`: a whole value."""

    def __init__(self, mine: SharedSetting[V], on_change: Callable[[], object]) -> None:
        self._mine, self._on_change = mine, on_change
        self.slot, self.value, self._borrowed = mine.slot, mine.value, False
        mine.follow(lambda: self.load(self.value if self._borrowed else mine.value))

    @property
    def borrowed(self) -> bool:
        return self._borrowed

    def load(self, value: V) -> None:
        changed = value != self.value
        self.value, self._borrowed = value, value != self._mine.value
        if changed:
            self._on_change()

    def use_mine(self) -> None:
        self.load(self._mine.value)
