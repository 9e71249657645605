"""One slot of the browser's store, as Python sees it."""

import secrets
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic

from rules.core.errors import RulesError
from rules.storage.slot import Slot, SlotContents, V
from rules.widgets.listeners import Listeners

_opening = ContextVar("opening", default=False)


@contextmanager
def opening() -> Iterator[None]:
    """While something stored is being opened, what it sets off is no news to the store."""
    token = _opening.set(True)
    try:
        yield
    finally:
        _opening.reset(token)


def is_opening() -> bool:
    return _opening.get()


class Stored(ABC, Generic[V]):
    """Until a keeper carries it to a page, it stores nothing."""

    def __init__(self, slot: Slot[V]) -> None:
        self.slot = slot
        self.token = secrets.token_hex(8)
        """By which the page knows what this one has been told."""
        self.fault: RulesError | None = None
        """Why what is stored cannot be opened. It is never written over unasked."""
        self.exists = False
        self.news = Listeners()
        self.post: Callable[[dict[str, str | None]], object] = lambda _write: None
        self._serial: str | None = None

    def hear(self, serial: str, text: str | None) -> None:
        self._serial, self.exists, self.fault = serial, text is not None, None
        try:
            with opening():
                self._open(None if text is None else self.slot.read(text))
        except RulesError as fault:
            self.fault = fault
        except Exception as fault:  # noqa: BLE001 - a fault of ours must not cost the reader a save.
            traceback.print_exception(fault)
            self.fault = RulesError(f"Something went wrong in the book ({type(fault).__name__}).")
        self.news.tell()

    @abstractmethod
    def _open(self, kept: SlotContents[V] | None) -> None: ...

    @abstractmethod
    def _kept(self) -> SlotContents[V]: ...

    def start_afresh(self) -> None:
        """Write over what cannot be opened."""
        self.fault = None
        self._write(self.slot.write(self._kept()))
        self.news.tell()

    def _write(self, text: str) -> None:
        if not (self.fault or is_opening()):
            self.exists = True
            self.post(
                {"name": self.slot.name, "token": self.token, "serial": self._serial, "text": text}
            )
