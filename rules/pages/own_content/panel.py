"""The reader's own content: in by a form, a file or a paste, and out by a file or a link."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ipywidgets import HTML, Button

from rules.core.errors import RulesError
from rules.pages.own_content.changes import Changes
from rules.pages.own_content.editor import Editor
from rules.pages.own_content.offer import OfferBox, Offering
from rules.pages.own_content.paged_list import PagedList
from rules.pages.own_content.stored_list import StoredList, stored_lists
from rules.pages.reference.links import to_section
from rules.storage.own_content import SHOWING, ContentSave, SharedList
from rules.storage.sheets.reading import UnknownColumnsError, read, read_form
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.file_picker import File, FilePicker
from rules.widgets.markup import Content, Html, tag
from rules.widgets.panel import Panel, problem_line

# Workbooks are offered too, so that the reader is told what to do with one.
_FILES = ".csv,.tsv,.txt,text/csv,text/plain,.xlsx,.xls,.ods"


class ContentPanel(Panel):
    def __init__(self) -> None:
        super().__init__(undo_label="Bring it back")
        self._lists, self._changes = stored_lists(), Changes()
        self._editors: dict[str, Editor] = {}
        self._said = ""
        self._held_back: Callable[[], str] | None = None
        """An import that waits for leave to pass over some columns."""

        kinds = [(own.sheet.title, kind) for kind, own in self._lists.items()]
        self._kind = controls.dropdown("Kind of content", kinds)
        self._kind.observe(lambda _change: self._move(lambda: ""), "value")
        self._uses, self._notes = HTML(), HTML()
        self._offer = OfferBox(
            lambda offer: self._move(partial(self._accept, offer)),
            lambda: self._move(self._decline),
        )
        self._import_problem = problem_line()
        self._paste = controls.text("Cells copied from a spreadsheet, headings and all", long=True)
        self._anyway = controls.button("Leave those columns out, and add the rest", self._go_ahead)
        self._fields = controls.box("rb-stack")
        self._submit = controls.button("", lambda: self._move(self._take_form), primary=True)
        self._cancel = self._button("Cancel", self._close_form)
        self._form = controls.fold(
            "", self._fields, controls.box("rb-row", self._submit, self._cancel)
        )
        self._undo = self._button("Undo", self._take_back)
        self._keep_both = self._button("Keep both", self._changes.keep_both)
        self._alone = controls.checkbox("Use only mine, without the book's")
        self._alone.observe(self._on_alone, "value")
        self._listing = PagedList(
            lambda item: self._move(partial(self._open_form, item)),
            lambda items: self._move(partial(self._changes.remove, self._list, items)),
        )
        self._download = self._button("Download my list", self._give_list)

        self._arrange()
        houses = list(dict.fromkeys(own.setting for own in self._lists.values()))
        for house in houses:
            house.follow(self._on_stored)
        save = Offering(
            SHOWING, lambda: ContentSave(self._kind.value, self._offer.offer), self._restore
        )
        save.for_link = self._as_offer
        self._keep(houses, save)
        self._show()

    def _arrange(self) -> None:
        picker = FilePicker(
            "Choose a CSV file",
            _FILES,
            lambda file: self._move(partial(self._take_file, file), self._import_problem),
        )
        pasted = controls.button(
            "Add what I pasted",
            lambda: self._move(self._take_paste, self._import_problem),
            primary=True,
        )
        self._lay_out(
            self._offer.widget,
            self._kind,
            self._uses,
            controls.box(
                "rb-row", picker, self._button("Download the template", self._give_template)
            ),
            controls.fold("Paste from a spreadsheet", self._paste, controls.box("rb-row", pasted)),
            self._import_problem,
            self._anyway,
            self._form,
            self._problem,
            self._headline,
            self._notes,
            controls.box("rb-row", self._undo, self._keep_both),
            self._listing.widget,
            self._alone,
            controls.box("rb-row", self._download, self._listing.remove_all),
        )
        self.add_class("rb-own")

    @property
    def _list(self) -> StoredList:
        return self._lists[self._kind.value]

    @property
    def _editor(self) -> Editor:
        """Each kind keeps its own, so that what is half typed is not lost."""
        if self._kind.value not in self._editors:
            self._editors[self._kind.value] = Editor(self._list.sheet)
        return self._editors[self._kind.value]

    def _button(self, label: str, move: Callable[[], str]) -> Button:
        return controls.button(label, lambda: self._move(move))

    def _move(self, move: Callable[[], str], where: Announcement | None = None) -> None:
        """Make a move that returns what to say of it."""

        def attempt() -> None:
            self._said, self._notes.value, self._held_back = "", "", None
            try:
                self._said = move()
            finally:
                self._show()

        self._attempt(attempt, where)

    def _take_file(self, file: File) -> str:
        return self._import(file.name, file.content)

    def _take_paste(self) -> str:
        pasted = self._paste.value
        return self._import("the paste", lambda: pasted)

    def _import(self, name: str, data: Callable[[], bytes | str], *, anyway: bool = False) -> str:
        own = self._list
        try:
            items, notes = read(own.sheet, given := data(), own.items, ignore_unknown=anyway)
            said = self._add(items)
        except RulesError as fault:
            if isinstance(fault, UnknownColumnsError):
                self._held_back = partial(self._import, name, data, anyway=True)
            lines = [f"Nothing was added from {name}.", *str(fault).splitlines()]
            raise RulesError("\n\n".join(lines)) from None
        if isinstance(given, str):
            self._paste.value = ""
        self._notes.value = tag("p", " ".join(notes), class_="rb-hint") if notes else ""
        return said

    def _go_ahead(self) -> None:
        if self._held_back:
            self._move(self._held_back, self._import_problem)

    def _add(self, items: Sequence[Any], *, replace: bool = True) -> str:
        said = self._changes.add(self._list, items, replace=replace)
        self._listing.turn_to(items[0])
        return said

    def _take_form(self) -> str:
        own, editor = self._list, self._editor
        item = read_form(own.sheet, editor.cells, own.items)
        if editor.editing is None:
            said = self._add([item])
            editor.load(None)
        else:
            said = self._changes.change(own, editor.editing, item)
            self._close_form()
        return said

    def _open_form(self, item: object) -> str:
        editor = self._editor

        def read() -> tuple[object, Mapping[str, str]]:
            return editor.editing, editor.cells

        def write(typed: tuple[object, Mapping[str, str]]) -> None:
            editor.put(*typed)
            self._show()

        if editor.is_edited:
            words = f"{self._list.sheet.name(item)} has replaced what you were typing in the form."
            self._undo_bar.run(words, partial(editor.load, item), read, write)
        else:
            editor.load(item)
        self._form.selected_index = 0
        editor.focus()
        return ""

    def _close_form(self) -> str:
        self._editor.load(None)
        self._form.selected_index = None
        return ""

    def _take_back(self) -> str:
        if last := self._changes.last:
            self._kind.value = last.own.sheet.id
        return self._changes.undo()

    def _on_alone(self, _change: object) -> None:
        if (alone := self._alone.value) != self._list.alone:
            self._move(partial(self._changes.stand_alone, self._list, alone=alone))

    def _give_template(self) -> str:
        sheet = self._list.sheet
        self._hand_over(f"{sheet.id}-template.csv", "text/csv", sheet.template)
        return ""

    def _give_list(self) -> str:
        sheet = self._list.sheet
        self._hand_over(f"my-{sheet.id}.csv", "text/csv", sheet.write(self._list.items))
        return ""

    def _as_offer(self, showing: ContentSave) -> ContentSave:
        own = self._lists[showing.kind]
        offer = SharedList(showing.kind, own.sheet.write(own.items)) if own.items else None
        return ContentSave(showing.kind, offer)

    def _accept(self, offer: SharedList) -> str:
        self._kind.value = offer.kind
        said = self._add(offer.items, replace=False)
        self._offer.show(None)
        return said

    def _decline(self) -> str:
        self._offer.show(None)
        return ""

    def _restore(self, showing: ContentSave) -> None:
        self._offer.show(showing.offer)
        self._kind.value = showing.kind

    def _on_stored(self) -> None:
        self._said = ""
        self._show()

    def _show(self) -> None:
        own, editing = self._list, self._editor.editing
        sheet, items = own.sheet, own.items
        have = sheet.counted(len(items)) if items else f"no {sheet.nouns}"
        self._headline.text = f"{self._said} You have {have} of your own.".strip()
        self._uses.value = _uses(own)
        self._fields.children = self._editor.widgets
        self._form.titles = ["Type one in" if editing is None else f"Change this {sheet.noun}"]
        self._submit.description = (
            f"Add this {sheet.noun}" if editing is None else "Save the change"
        )
        self._listing.show(sheet, items)
        self._alone.value = own.alone
        controls.show(self._alone, items and own.kind.fewest_alone)
        controls.show(self._cancel, editing is not None)
        controls.show(self._anyway, self._held_back)
        controls.show(self._undo, last := self._changes.last)
        controls.show(self._keep_both, self._said and last and last.clashing)
        elsewhere = f" my change to {last.own.sheet.title}" if last and last.own is not own else ""
        self._undo.description = f"Undo{elsewhere}"
        controls.show(self._download, items)


def _uses(own: StoredList) -> Html:
    *others, last = (to_section(*place, name) for name, place in own.kind.uses.items())
    between = [", "] * (len(others) - 1) + [" and "]
    links: Content = zip(others, between, strict=False)
    return tag("p", "Used in ", links, last, ".", class_="rb-hint")


def content_panel() -> ContentPanel:
    """Add, change and share the enemies, luck entries and cards that the chapters' panels use."""
    return ContentPanel()
