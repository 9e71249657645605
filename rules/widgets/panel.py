"""What every panel has: a headline, a place for errors, and a still picture of itself."""

import traceback
from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Box, Widget

from rules.core.errors import RulesError, refusal
from rules.storage.slot import Slot, V
from rules.widgets.custom import Announcement, PanelChrome
from rules.widgets.form import Form
from rules.widgets.picture import picture
from rules.widgets.press_guard import PressGuard
from rules.widgets.saving.panel_save import PanelSave
from rules.widgets.saving.storage_bridge import StorageBridge
from rules.widgets.saving.stored import Stored
from rules.widgets.undo import UndoBar

_NOT_SAVED = " Until that is put right, changes to this set-up are not being saved."


def problem_line() -> Announcement:
    """A place for errors. It takes no room while it is empty."""
    return Announcement(role="alert", css_class="rb-problem")


class Panel(Box):  # type: ignore[misc]  # ipywidgets ships no types.
    """A live part of a chapter."""

    own: PanelSave[Any] | None = None

    def __init__(self, undo_label: str = "Undo") -> None:
        super().__init__(_dom_classes=["rb-panel"])
        self._headline = Announcement(role="status", css_class="rulebook-headline")
        self._problem = self._last_problem = problem_line()
        self._chrome = PanelChrome()
        self._chrome.on_msg(self._refuse_number)
        self._guard = PressGuard()
        self._undo_bar = UndoBar(self._explain, undo_label)
        self._bridge: StorageBridge | None = None
        self._kept_form: Form[Any] | None = None

    @property
    def headline(self) -> str:
        """The panel's answer in one sentence."""
        return self._headline.text

    def reveal(self) -> None:
        """Scroll the page to this panel."""
        self._guard.hold()
        self._chrome.send("reveal")

    def _lay_out(self, *children: Widget) -> None:
        self.children = (self._chrome, *children, self._undo_bar.widget, self._guard)

    def _keep(self, stored: Sequence[Stored[Any]], own: PanelSave[Any] | None = None) -> None:
        """Once laid out: follow what is `stored`, and save the panel's `own` after each move."""
        self.own = own
        if own:
            own.about = self._describe_work
        self._bridge = StorageBridge(stored, own)
        self.children = (self._chrome, self._bridge, *self.children[1:])

    def _keep_form(
        self,
        form: Form[Any],
        slot: Slot[V],
        record: Callable[[], V],
        restore: Callable[[V], object],
    ) -> PanelSave[V]:
        own = PanelSave(slot, record, restore, form.following)
        own.batch = form.one_change
        self._kept_form, form.undo_bar = form, self._undo_bar
        self._keep(form.stored, own)
        return own

    def _describe_work(self) -> str:
        """What to call the panel's work, if a link sets it aside."""
        return self.headline

    def _form_changed(self, refresh: Callable[[], object]) -> None:
        self._attempt(refresh)
        if self._kept_form and not self._kept_form.is_saved and self._problem.text:
            self._problem.text += _NOT_SAVED

    def _hand_over(self, name: str, media_type: str, text: str) -> None:
        """Give the reader a file to keep."""
        assert self._bridge
        self._bridge.download(name, media_type, text)

    def _download_log(self, markdown: str) -> None:
        assert self.own
        system = self.own.slot.name.partition(".")[0].replace("_", "-")
        self._hand_over(f"{system}-log.md", "text/markdown", markdown)

    def _attempt(self, move: Callable[[], object], where: Announcement | None = None) -> None:
        """Make a reader's move. What goes wrong shows in the panel until the next move."""
        self._undo_bar.land()
        try:
            move()
        except Exception as fault:  # noqa: BLE001 - a widget's callback has nobody else to tell.
            self._explain(fault, where)
        else:
            self._explain(None, where)
        if self._bridge:
            self._bridge.save()

    def _explain(self, fault: Exception | None, where: Announcement | None = None) -> None:
        problem, broken = str(fault or ""), False
        if fault and not isinstance(fault, RulesError):
            traceback.print_exception(fault)
            broken = True
            problem = (
                f"Something went wrong in the book ({type(fault).__name__}: {fault}). "
                "What you see may be out of date. Change anything to try again."
            )
        where = where or self._problem
        if where is not self._last_problem:
            self._last_problem.text = ""
        where.text, self._last_problem = problem, where
        self._chrome.broken = broken

    def _refuse_number(self, _chrome: PanelChrome, typed: dict[str, Any], _buffers: object) -> None:
        allowed = f"a whole number from {typed['low']} to {typed['high']}"
        self._explain(refusal(typed["label"], allowed, typed["typed"]))

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        live = super()._repr_mimebundle_(**kwargs)
        return {**live, "text/html": str(picture(self)), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return self.headline
