"""What the tabs can ask of the play panel."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from rules.play.session import PlaySession
from rules.storage.play import Edit
from rules.widgets.undo import UndoStep

Action = Callable[[PlaySession], PlaySession]

Subject = tuple[str, str]
"""The kind of an edit, and whom or what it is for."""


class NewFight(Protocol):
    def __call__(self, *, healed: bool) -> None: ...


class OpenTab(Protocol):
    def __call__(self, view: str, subject: Subject | None = None) -> None: ...


class Commands(NamedTuple):
    apply: Callable[[Action], object]
    edit: Callable[[Edit], bool]
    """Says whether the edit was taken."""
    new_fight: NewFight
    open: OpenTab
    run: Callable[[Callable[[], object]], object]
    """Does what a button asks, and shows any refusal."""
    download: Callable[[str, str, str], object]
    offer_undo: Callable[[UndoStep], object]
