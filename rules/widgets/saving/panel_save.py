"""What one panel holds, with whatever links have pushed aside."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace

from rules.core.errors import RulesError
from rules.storage.codec import encode
from rules.storage.document import written
from rules.storage.slot import SetAside, Slot, SlotContents, V
from rules.widgets.saving.shared_setting import Following, marks_of
from rules.widgets.saving.stored import Stored, opening

_ALL = ("*",)
"""For a value that is to be shown just as it is."""


class PanelSave(Stored[V]):
    """`record` reads the panel, and `restore` puts a record on it. Either may refuse."""

    def __init__(
        self,
        slot: Slot[V],
        record: Callable[[], V],
        restore: Callable[[V], object],
        following: Sequence[Following] = (),
    ) -> None:
        super().__init__(slot)
        self.following = following
        self.aside: tuple[SetAside[V], ...] = ()
        self.about: Callable[[], str] = lambda: ""
        self.batch: Callable[[], AbstractContextManager[object]] = nullcontext
        """Makes many changes to the panel count as one."""
        self.for_link: Callable[[V], V] = lambda value: value
        self._record, self._restore = record, restore
        self._value = record()
        self._text = slot.write(self._as_last_read())

    @property
    def on_loan(self) -> list[Following]:
        """What the reader is to be told is not their own."""
        return [each for each in self.following if each.announced and each.borrowed]

    def shared(self) -> V:
        """What a link carries."""
        return self.for_link(self._kept().value)

    def visit(self, value: V) -> None:
        """Open what a link carries. The reader's own is set aside."""
        if not _same(value, self.for_link(self._kept().value)):
            mine = self._as_aside()
            is_new = self.exists and not any(_same(mine.value, each.value) for each in self.aside)
            self._replace(SlotContents(value, _ALL, aside=(mine,) * is_new + self.aside))

    def bring_back(self, place: int) -> None:
        """What is on show takes its place, so nothing is lost."""
        wanted, others = self.aside[place], list(self.aside)
        others[place] = self._as_aside()
        self._replace(SlotContents(wanted.value, wanted.borrowed, tuple(others)))

    def discard(self, place: int) -> None:
        self.aside = self.aside[:place] + self.aside[place + 1 :]
        self.save()

    def use_mine(self) -> None:
        with self.batch():
            for each in self.on_loan:
                each.use_mine()

    def save(self) -> None:
        if (text := self.slot.write(self._kept())) != self._text:
            self._text = text
            self._write(text)
        self.news.tell()

    def _kept(self) -> SlotContents[V]:
        with suppress(RulesError):  # While the panel refuses its controls, the last good ones hold.
            self._value = self._record()
        return self._as_last_read()

    def _as_last_read(self) -> SlotContents[V]:
        return SlotContents(self._value, marks_of(self.following), self.aside)

    def _as_aside(self) -> SetAside[V]:
        kept = self._kept()
        return SetAside(self.about(), kept.value, kept.borrowed)

    def _replace(self, kept: SlotContents[V]) -> None:
        with opening():
            self._open(kept)
        self._text = ""
        self.save()

    def _open(self, kept: SlotContents[V] | None) -> None:
        if kept is None:
            self._text = ""
            return
        before = self._kept()
        try:
            self._put(kept)
        except RulesError:
            self._put(replace(before, borrowed=_ALL))
            raise

    def _put(self, kept: SlotContents[V]) -> None:
        with self.batch():
            self._restore(kept.value)
            if kept.borrowed != _ALL:
                for each in self.following:
                    each.catch_up(kept.borrowed)
        self.aside = kept.aside
        self._text = self.slot.write(self._kept())


def _same(one: object, other: object) -> bool:
    return written(encode(one)) == written(encode(other))
