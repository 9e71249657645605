"""A look at what a panel on another page has saved."""

from rules.core.errors import RulesError
from rules.storage.slot import Slot, SlotContents, V
from rules.widgets.listeners import Listeners
from rules.widgets.saving.stored import Stored


class OtherPanelsSave(Stored[V]):
    """It only reads. A save that cannot be opened counts as none, and its own panel says why."""

    def __init__(self, slot: Slot[V]) -> None:
        super().__init__(slot)
        self.contents: SlotContents[V] | None = None
        self.changed: Listeners[[]] = Listeners()

    def receive(self, serial: str, text: str | None) -> None:
        self.contents = None
        super().receive(serial, text)
        self.fault = None
        self.changed.notify()

    def _open(self, contents: SlotContents[V] | None) -> None:
        self.contents = contents

    def _contents(self) -> SlotContents[V]:
        raise RulesError("That belongs to a panel on another page.")
