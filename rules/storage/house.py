"""What the play panel for a reader's own system stores."""

import re
from dataclasses import dataclass, field
from typing import Any

from rules.core.prompts import Setup
from rules.storage.play import PlaySave, PlaySlot
from rules.storage.slot import Slot

PREFIX = "house."


@dataclass(frozen=True)
class AsWritten:
    """The system is code, which is never stored. Only the dice and the choices are."""


@dataclass(frozen=True)
class _HouseSlot(PlaySlot[Any]):
    system: Setup[Any] = field(kw_only=True)

    def plain(self, _recipe: AsWritten, _after: object, /) -> Setup[Any]:
        return self.system


def play_slot(name: str, system: Setup[Any]) -> PlaySlot[Any]:
    """For the panel of the system with that name."""
    slot = slot_for(name)
    return _HouseSlot(slot.name, slot.title, slot.kind, system=system)


def slot_for(name: str) -> Slot[Any]:
    """The same, where the system is not to hand, and so its games cannot be played through."""
    key = re.sub(r"\W", "_", name, flags=re.ASCII)
    generic: Any = PlaySave
    return Slot(PREFIX + key, f"{key}: your fight", generic[AsWritten])
