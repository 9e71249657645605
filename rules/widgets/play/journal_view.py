"""A campaign's journal, to read, write in, export and print."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import groupby

from ipywidgets import HTML

from rules.core.errors import RulesError
from rules.play.journal import page_for
from rules.play.session import PlaySession
from rules.storage.journal import JournalEntry, JournalPage, read_page
from rules.storage.markdown import KINDS, UNDATED, journal_markdown
from rules.storage.play import Edit
from rules.widgets import controls
from rules.widgets.game_views import unbroken
from rules.widgets.markup import Content, Html, join, tag
from rules.widgets.play.commands import Commands
from rules.widgets.printing.print_button import PrintButton
from rules.widgets.undo import UndoStep

_PAGES_AT_A_TIME = 20
_EMPTY = "Nothing has happened yet. Fights, rests, changes and your notes will be listed here."


class JournalView:
    """Its controls are made when it is first opened. Pages are unpacked only to be shown."""

    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        self._wanted = _PAGES_AT_A_TIME
        self.widget = controls.box("rb-stack")

    def show(self, session: PlaySession, name: str) -> None:
        if not self.widget.children:
            self._build()
        self._session, self._name = session, name
        shown = pages(session, self._wanted)
        newest_first = [JournalPage(page.date, page.entries[::-1]) for page in reversed(shown)]
        in_hand = shown[-1].entries if session.fight.steps else ()
        self._entries.value = _journal(newest_first, opened=in_hand) or tag("p", _EMPTY)
        controls.show(self._earlier, len(session.journal) > self._wanted)
        controls.show(self._files, shown)
        controls.show(self._emptying, session.journal)

    def _build(self) -> None:
        self._note = controls.text("A note of your own", long=True)
        self._entries = HTML()
        self._earlier = controls.button("Show earlier entries", self._show_earlier)
        self._files = controls.box(
            "rb-bare",
            controls.button("Export", partial(self._commands.run, self._export)),
            PrintButton(self._sheet, label="Print"),
        )
        self._emptying = controls.button("Empty the journal", self._empty)
        add = controls.button("Add the note", self._submit, primary=True)
        buttons = controls.box("rb-row", add, self._files)
        self.widget.children = self._note, buttons, self._entries, self._earlier, self._emptying

    def _submit(self) -> None:
        if self._commands.edit(Edit("note", text=self._note.value)):
            self._note.value = ""

    def _export(self) -> None:
        markdown = journal_markdown(self._name, self._session.summary, pages(self._session))
        self._commands.download(file_name(self._name, "md"), "text/markdown", markdown)

    def _empty(self) -> None:
        def write(journal: tuple[str, ...]) -> None:
            self._commands.apply(lambda now: replace(now, journal=(*journal, *now.journal)))

        old = self._session.journal
        self._commands.apply(PlaySession.without_journal)
        words = "The journal has been emptied, apart from the fight that you are playing."
        self._commands.offer_undo(UndoStep(words, old, lambda: None, write, can_redo=False))

    def _show_earlier(self) -> None:
        self._wanted += _PAGES_AT_A_TIME
        self.show(self._session, self._name)

    def _sheet(self) -> Html:
        every = pages(self._session)
        entries = _journal(every, opened=[entry for page in every for entry in page.entries])
        return tag("div", tag("h2", self._name), entries, class_="rb-sheet")


def pages(session: PlaySession, last: int = 0) -> list[JournalPage]:
    """The `last` few finished pages, or all of them, and then that of the fight in hand."""
    in_hand = [page_for(session.fight)] if session.fight.steps else []
    return [*map(_readable, session.journal[-last:]), *in_hand]


def file_name(name: str, suffix: str) -> str:
    """With nothing that a file system, or a link in Obsidian, would refuse."""
    plain = " ".join(re.sub(r"[^\w'()-]", " ", name).split())
    return f"{plain or 'Campaign'} {date.today()}.{suffix}"


def _readable(packed: str) -> JournalPage:
    """One damaged page must not hide the rest."""
    try:
        return read_page(packed)
    except RulesError as fault:
        return JournalPage("", (JournalEntry("note", str(fault)),))


def _journal(every: Iterable[JournalPage], opened: Sequence[JournalEntry]) -> Html:
    are_open = set(map(id, opened))

    def day(days_pages: Iterator[JournalPage]) -> Content:
        entries = (entry for page in days_pages for entry in page.entries)
        return [tag("li", _entry(each, is_open=id(each) in are_open)) for each in entries]

    return join(
        [tag("p", when or UNDATED, class_="rb-day"), tag("ol", day(same), class_="rb-journal")]
        for when, same in groupby(every, key=lambda page: page.date)
    )


def _entry(entry: JournalEntry, *, is_open: bool) -> Content:
    headline = [tag("b", f"{KINDS[entry.kind]}:"), " ", entry.summary]
    if not entry.details:
        return tag("p", headline, class_="rb-summary")
    details = (
        tag(
            "p",
            tag("b", f"{heading}. ") if heading else None,
            unbroken(" ".join(said)),
            class_="rb-paragraph",
        )
        for heading, said in entry.details
    )
    return tag("details", tag("summary", headline), details, open="" if is_open else None)
