"""What the bench's tools store."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

from rules.core.errors import whole_number
from rules.storage.luck_test import LuckTest
from rules.storage.slot import Slot, V

TOOLS = {"sizer": "sizing", "leverage": "which rulings matter", "gamble": "a stroke of luck"}
SIZER_TARGETS = 1, 99


@dataclass(frozen=True)
class ToolSave(Generic[V]):
    target: int | None = None
    test: LuckTest | None = None
    explorer: V | None = None
    """Only in a link. Otherwise the explorer stores its own."""
    for_player: bool = False
    """Size for the hero in the play panel, and not for the explorer's."""

    def __post_init__(self) -> None:
        if self.target is not None:
            whole_number("The chance that you want", self.target, *SIZER_TARGETS)


@cache
def tool_slot(explorer: Slot[Any], tool: str) -> Slot[ToolSave[Any]]:
    def check(question: ToolSave[Any]) -> None:
        if question.explorer is not None:
            explorer.check(question.explorer)

    generic: Any = ToolSave
    name, title = f"{explorer.name}-{tool}", f"{explorer.title}, {TOOLS[tool]}"
    return Slot(name, title, generic[explorer.kind], check)


def tool_slots(explorer: Slot[Any]) -> list[Slot[Any]]:
    """Those of every tool that can be given this explorer."""
    return [tool_slot(explorer, tool) for tool in TOOLS]
