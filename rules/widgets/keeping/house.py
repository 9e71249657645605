"""What is the reader's own on every page: their rulings, their tables and their content."""

from collections.abc import Callable
from typing import Generic, Protocol

from rules.storage.slot import Kept, Slot, V
from rules.widgets.followers import Shared
from rules.widgets.keeping.stored import Stored


class House(Stored[V], Shared[V]):
    """A stored value. Any number may stand for one slot, and the page keeps them in step."""

    def __init__(self, slot: Slot[V], default: V) -> None:
        Stored.__init__(self, slot)
        Shared.__init__(self, default)
        self._default = default

    def set(self, value: V) -> None:
        """Check it, store it, and tell the followers."""
        if value != self.value:
            self.slot.check(value)
            self._write(self.slot.write(Kept(value)))
            super().set(value)

    def _open(self, kept: Kept[V] | None) -> None:
        super().set(kept.value if kept else self._default)

    def _kept(self) -> Kept[V]:
        return Kept(self.value)


class Following(Protocol):
    """A part of a set-up that is the reader's own, unless a link or a save brought another."""

    borrowed: bool

    def use_mine(self) -> None: ...


class Borrower(Generic[V]):
    """The simplest `Following`: a whole value."""

    def __init__(self, mine: Shared[V], on_change: Callable[[], object]) -> None:
        self._mine, self._on_change = mine, on_change
        self.value, self.borrowed = mine.value, False
        mine.follow(lambda: self.load(self.value if self.borrowed else mine.value))

    def load(self, value: V) -> None:
        changed = value != self.value
        self.value, self.borrowed = value, value != self._mine.value
        if changed:
            self._on_change()

    def use_mine(self) -> None:
        self.load(self._mine.value)
