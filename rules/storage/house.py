"""What the play panel for a reader's own system stores."""

import re
from dataclasses import dataclass
from typing import Any

from rules.storage.play import PlaySave
from rules.storage.slot import Slot

PREFIX = "house."


@dataclass(frozen=True)
class AsWritten:
    """The system is code, which is never stored. Only the dice and the choices are."""


def slot_for(name: str) -> Slot[Any]:
    """The system is not to hand, so a game in this slot cannot be played through."""
    key = re.sub(r"\W", "_", name, flags=re.ASCII)
    generic: Any = PlaySave
    return Slot(PREFIX + key, f"{key}: your fight", generic[AsWritten])
