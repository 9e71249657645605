"""A named place for one stored thing, such as a panel's set-up or a system's house rulings."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from rules.core.errors import RulesError
from rules.storage.codec import Kind, WrittenOnce, decode, encode
from rules.storage.document import VERSION, check_version, parsed, written
from rules.storage.limits import MAX_ROWS, MAX_SET_ASIDE

V = TypeVar("V")


@dataclass(frozen=True)
class SetAside(WrittenOnce, Generic[V]):
    """What a panel held before a link was opened in it, or a campaign that is not open."""

    about: str
    value: V
    borrowed: tuple[str, ...] = ()


@dataclass(frozen=True)
class SlotContents(Generic[V]):
    """All that a slot holds."""

    value: V
    borrowed: tuple[str, ...] = ()
    """The shared slots, such as rulings, that it has its own version of and does not follow."""
    aside: tuple[SetAside[V], ...] = ()

    def __post_init__(self) -> None:
        if len(self.aside) > MAX_SET_ASIDE:
            raise RulesError(
                f"At most {MAX_SET_ASIDE} versions can be set aside. Remove one, and try again."
            )

    @property
    def values(self) -> list[V]:
        return [self.value, *(each.value for each in self.aside)]


@dataclass(frozen=True)
class Slot(Generic[V]):
    name: str
    """In stores, files and links. It never changes."""
    title: str
    kind: Kind
    check: Callable[[V], object] = lambda _value: None
    """For what the value's own type cannot refuse."""
    prove: Callable[[V], object] = lambda _value: None
    """A slower check, such as playing a game through."""
    shared: bool = False
    """Many panels use it, as they do rulings or a list of enemies."""

    def value(self, data: object) -> V:
        value: V = decode(self.kind, data)
        self.check(value)
        return value

    def contents(self, data: object) -> SlotContents[V]:
        generic: Any = SlotContents
        contents: SlotContents[V] = decode(generic[self.kind], data)
        for value in contents.values:
            self.check(value)
        return contents

    def verify(self, value: V) -> None:
        """For a value that no panel is about to open, and so find fault with."""
        self.prove(value)

    def for_link(self, value: V) -> V:
        """The part of a value that a link carries."""
        return value

    def verified(self, contents: SlotContents[V]) -> SlotContents[V]:
        for value in contents.values:
            self.verify(value)
        return contents

    def write(self, contents: SlotContents[V]) -> str:
        """The text for the browser's store."""
        return written({"version": VERSION, "kept": encode(contents)})

    def read(self, text: str) -> SlotContents[V]:
        stored = parsed(text)
        if not isinstance(stored, dict):
            raise RulesError("It is not something that the book saved.")
        check_version(stored.get("version"))
        return self.contents(stored.get("kept"))


class Named(Protocol):
    @property
    def name(self) -> str: ...


def named_list(most: int = MAX_ROWS) -> Callable[[Sequence[Named]], None]:
    """The check on a list of the reader's own, whose members are picked by name."""

    def check(members: Sequence[Named]) -> None:
        if len(members) > most:
            raise RulesError(f"The list can hold {most:,}, not {len(members):,}.")
        for name, times in Counter(each.name for each in members).most_common(1):
            if times > 1:
                raise RulesError(f"The list has {times} that are called {name}.")

    return check
