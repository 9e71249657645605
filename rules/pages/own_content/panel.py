"""The reader's own content: in by a form, a file or a paste, and out by a file or a link."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ipywidgets import HTML, Button

from rules.core.errors import RulesError
from rules.pages.own_content.changes import Changes
from rules.pages.own_content.editor import Editor
from rules.pages.own_content.offer import OfferBox, OfferSave
from rules.pages.own_content.paged_list import PagedList
from rules.pages.own_content.stored_list import StoredList, stored_lists
from rules.storage.own_content import SHOWING, ContentSave, SharedList
from rules.storage.sheets.reading import UnknownColumnsError, read, read_form
from rules.storage.slot import Slot
from rules.widgets import controls
from rules.widgets.file_picker import FilePicker
from rules.widgets.inputs import Inputs
from rules.widgets.links import to_section
from rules.widgets.markup import Content, Html, tag
from rules.widgets.panel import Panel, problem_line

# Workbooks are offered too, so that the reader is told what to do with one.
_FILES = ".csv,.tsv,.txt,text/csv,text/plain,.xlsx,.xls,.ods"


class _Outcome(NamedTuple):
    """What came of the reader's last press."""

    words: str = ""
    notes: str = ""
    held_back: Callable[[], "_Outcome"] | None = None
    """An import that waits for leave to pass over some columns."""


class _HeldBackError(RulesError):
    def __init__(self, why: str, go_ahead: Callable[[], _Outcome]) -> None:
        super().__init__(why)
        self.go_ahead = go_ahead


class ContentPanel(Panel[_Outcome]):
    def __init__(self) -> None:
        super().__init__(_Outcome(), Inputs(), undo_label="Bring it back")
        self._lists, self._changes = stored_lists(), Changes()
        self._editors: dict[str, Editor] = {}

        kinds = [(own.sheet.title, kind) for kind, own in self._lists.items()]
        self._kind = controls.dropdown("Kind of content", kinds)
        self._inputs.watch(self._kind)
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
        self._inputs.listen(self._alone, lambda: self._move(self._stand_alone))
        self._listing = PagedList(
            lambda item: self._move(partial(self._open_form, item)),
            lambda items: self._move(partial(self._changes.remove, self._list, items)),
        )
        self._download = self._button("Download my list", self._give_list)

        for own in self._lists.values():
            self._inputs.use(own.setting)
        self._draw(self._state)
        self._arrange()

    def _arrange(self) -> None:
        picker = FilePicker(
            "Choose a CSV file",
            _FILES,
            lambda file: self._press_import(partial(self._import, file.name, file.content)),
        )
        pasted = controls.button(
            "Add what I pasted", partial(self._press_import, self._take_paste), primary=True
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
            slot=SHOWING,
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

    def _move(self, move: Callable[[], str]) -> None:
        """Make a move that returns what to say of it."""
        self._apply(lambda _outcome: _Outcome(move()))

    def _press_import(self, action: Callable[[], _Outcome]) -> None:
        self._apply(lambda _outcome: action(), self._import_problem)

    def _with_inputs(self, _state: _Outcome) -> _Outcome:
        return _Outcome()

    def _on_fault(self, fault: Exception) -> None:
        self._show(
            _Outcome(held_back=fault.go_ahead if isinstance(fault, _HeldBackError) else None)
        )

    def _take_paste(self) -> _Outcome:
        pasted = self._paste.value
        return self._import("the paste", lambda: pasted)

    def _import(
        self, name: str, data: Callable[[], bytes | str], *, anyway: bool = False
    ) -> _Outcome:
        own = self._list
        try:
            items, notes = read(own.sheet, given := data(), own.items, ignore_unknown=anyway)
            said = self._add(items)
        except RulesError as fault:
            why = "\n\n".join([f"Nothing was added from {name}.", *str(fault).splitlines()])
            if isinstance(fault, UnknownColumnsError):
                raise _HeldBackError(why, partial(self._import, name, data, anyway=True)) from None
            raise RulesError(why) from None
        if isinstance(given, str):
            self._paste.value = ""
        return _Outcome(said, " ".join(notes))

    def _go_ahead(self) -> None:
        if self._state.held_back:
            self._press_import(self._state.held_back)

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
            self._draw(self._state)

        if editor.is_edited:
            name = self._list.sheet.name(item)
            words = f"The form now shows {name}, instead of what you were typing."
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
            self._turn_to(last.own.sheet.id)
        return self._changes.undo()

    def _turn_to(self, kind: str) -> None:
        with self._inputs.quietly():
            self._kind.value = kind

    def _stand_alone(self) -> str:
        return self._changes.stand_alone(self._list, alone=self._alone.value)

    def _give_template(self) -> str:
        sheet = self._list.sheet
        self._bridge.download(f"{sheet.id}-template.csv", "text/csv", sheet.template)
        return ""

    def _give_list(self) -> str:
        sheet = self._list.sheet
        self._bridge.download(f"my-{sheet.id}.csv", "text/csv", sheet.write(self._list.items))
        return ""

    def _as_offer(self) -> ContentSave:
        own, kind = self._list, self._kind.value
        return ContentSave(
            kind, SharedList(kind, own.sheet.write(own.items)) if own.items else None
        )

    def _accept(self, offer: SharedList) -> str:
        self._turn_to(offer.kind)
        said = self._add(offer.items, replace=False)
        self._offer.show(None)
        return said

    def _decline(self) -> str:
        self._offer.show(None)
        return ""

    def _record(self) -> ContentSave:
        return ContentSave(self._kind.value, self._offer.offer)

    def _restore(self, record: ContentSave) -> None:
        self._offer.show(record.offer)
        self._kind.value = record.kind

    def _save_in(self, slot: Slot[Any]) -> OfferSave:
        return OfferSave(
            slot, self._inputs, self._record, self._restore, self._describe, as_offer=self._as_offer
        )

    def _draw(self, state: _Outcome) -> None:
        own, editing = self._list, self._editor.editing
        sheet, items = own.sheet, own.items
        have = sheet.counted(len(items)) if items else f"no {sheet.nouns}"
        self._headline.text = f"{state.words} You have {have} of your own.".strip()
        self._uses.value = _uses(own)
        self._fields.children = self._editor.widgets
        self._form.titles = ["Type one in" if editing is None else f"Change this {sheet.noun}"]
        self._submit.description = (
            f"Add this {sheet.noun}" if editing is None else "Save the change"
        )
        self._listing.show(sheet, items)
        self._notes.value = tag("p", state.notes, class_="rb-hint") if state.notes else ""
        with self._inputs.quietly():
            self._alone.value = own.alone
        controls.show(self._alone, items and own.kind.fewest_alone)
        controls.show(self._cancel, editing is not None)
        controls.show(self._anyway, state.held_back)
        controls.show(self._undo, last := self._changes.last)
        controls.show(self._keep_both, state.words and last and last.clashing)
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
