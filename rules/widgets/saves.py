"""The panel that puts everything into one file, and opens such a file."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial
from math import ceil
from typing import Any

from ipywidgets import HTML, Button

from rules.core.errors import RulesError
from rules.core.words import count, listed
from rules.storage.save_file import read_saves, write_saves
from rules.storage.slot import Kept
from rules.storage.slots import SLOTS, slot_named
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.keeping.file_picker import File, FilePicker
from rules.widgets.keeping.shelf import Shelf
from rules.widgets.panel import Panel
from rules.widgets.table import Table

__all__ = ["saves_panel"]

_EVERYTHING = [("Everything", None)]


class SavesPanel(Panel):
    """Whatever would replace or forget a save asks first."""

    def __init__(self) -> None:
        super().__init__()
        self._shelf = Shelf(self._show)
        self._list = HTML()
        self._outcome = Announcement(role="status", css_class="rb-recap")
        self._go_ahead: Callable[[], object] = lambda: None
        self._yes = self._button("", lambda: self._go_ahead())  # noqa: PLW0108 - it is set later.
        self._answers = controls.box("rb-row", self._yes, self._button("Cancel", self._cancel))
        controls.show(self._answers, False)
        self._download = self._button("Download it all", self._export, primary=True)
        picker = FilePicker(
            "Open a save file", ".json,.txt", lambda file: self._move(partial(self._import, file))
        )
        self._unwanted = controls.dropdown("What to forget", _EVERYTHING)
        forget = self._button("Forget it", self._forget)
        self._forgetting = controls.fold("Forget something", self._unwanted, forget)
        self._show()
        self._lay_out(
            self._shelf,
            self._headline,
            self._list,
            self._forgetting,
            controls.box("rb-row", self._download, picker),
            self._problem,
            self._outcome,
            self._answers,
        )
        self._keep([])

    @property
    def _texts(self) -> dict[str, str]:
        """In the book's order."""
        texts = self._shelf.texts or {}
        return {name: texts[name] for name in (*SLOTS, *texts) if name in texts}

    def _button(self, label: str, action: Callable[[], object], *, primary: bool = False) -> Button:
        return controls.button(label, partial(self._move, action), primary=primary)

    def _move(self, action: Callable[[], object]) -> None:
        self._outcome.text = ""
        controls.show(self._answers, False)
        self._attempt(action)

    def _ask(self, question: str, yes: str, go_ahead: Callable[[], object]) -> None:
        self._outcome.text, self._yes.description, self._go_ahead = question, yes, go_ahead
        controls.show(self._answers, True)

    def _cancel(self) -> None:
        self._go_ahead = lambda: None
        self._outcome.text = "Nothing has changed."

    def _show(self) -> None:
        texts = self._texts
        self._headline.text = f"This browser holds {count(len(texts), 'saved thing')}."
        if self._shelf.texts is None:
            self._headline.text = "This browser is blocking storage, so nothing can be saved."
        elif not texts:
            self._headline.text = "Nothing is saved in this browser yet."
        rows = [[_title(name), f"{ceil(len(text) / 1024):,} KB"] for name, text in texts.items()]
        self._list.value = Table("What is saved", ["What", "Size"], rows).html(titled=False)
        controls.offer(self._unwanted, [*((_title(name), name) for name in texts), *_EVERYTHING])
        self._download.disabled = not texts
        for part in (self._list, self._forgetting):
            controls.show(part, texts)

    def _export(self) -> None:
        saves: dict[str, Kept[Any]] = {}
        left_out = []
        for name, text in self._texts.items():
            try:
                slot = slot_named(name)
                saves[name] = slot.verified(slot.read(text))
            except RulesError as fault:
                left_out.append(f"\n“{_title(name)}” is left out, as it cannot be opened. {fault}")
        name = f"rulebook-{date.today()}.json"
        self._hand_over(name, "application/json", write_saves(saves))
        self._outcome.text = f"{name} holds {count(len(saves), 'thing')}.{''.join(left_out)}"

    def _import(self, file: File) -> None:
        try:
            saves = read_saves(file.content())
        except RulesError as fault:
            raise RulesError(
                f"{file.name} cannot be opened, so nothing has changed. {fault}"
            ) from None
        texts, here = {n: slot_named(n).write(kept) for n, kept in saves.items()}, self._texts
        done = f"Opened {file.name}, with {count(len(texts), 'thing')} in it."
        store = partial(self._store, texts, done)
        if replaced := [name for name in here if texts.get(name, here[name]) != here[name]]:
            question = (
                f"{file.name} would replace {_titles(replaced)}, and what this browser has there "
                "would be lost. All else would stay."
            )
            self._ask(question, "Replace", store)
        else:
            store()

    def _forget(self) -> None:
        name = self._unwanted.value
        names, what = ([name], _titles([name])) if name else (list(self._texts), "everything")
        store = partial(self._store, dict.fromkeys(names), f"The book has forgotten {what}.")
        self._ask(f"Forget {what}? Only a downloaded file could bring it back.", "Forget", store)

    def _store(self, texts: Mapping[str, str | None], done: str) -> None:
        def report(written: bool) -> None:
            why = "is blocking storage" if self._shelf.texts is None else "has no room for it"
            self._outcome.text = done if written else ""
            if not written:
                self._explain(RulesError(f"This browser {why}, so nothing has changed."))

        self._go_ahead = lambda: None
        self._shelf.write(texts, report)


def _title(name: str) -> str:
    try:
        return slot_named(name).title
    except RulesError:
        return name


def _titles(names: Iterable[str]) -> str:
    return listed([f"“{_title(name)}”" for name in names])


def saves_panel() -> SavesPanel:
    """Export and import all that the book has saved in this browser."""
    return SavesPanel()
