"""The head of a panel: “Copy link”, and all that there is to say about what is saved."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import traitlets

from rules.core.errors import RulesError
from rules.core.words import listed
from rules.storage import link
from rules.widgets.custom import CustomWidget, source
from rules.widgets.markup import Html, tag
from rules.widgets.saving.panel_save import PanelSave
from rules.widgets.saving.stored import Stored, opening


class StorageBridge(CustomWidget):
    """It carries a panel's slots to and from the page, which has the store.

    The page sends each slot's text when the panel is made, and whenever another panel or another
    tab changes it. It refuses a write from somebody who has not heard the latest.
    """

    _esm = source("storage-bridge.js")

    slots = traitlets.List(traitlets.List(traitlets.Unicode())).tag(sync=True)
    """A name and a token for each, in the order in which they must be opened."""
    prefix = traitlets.Unicode().tag(sync=True)
    """How this panel's links begin."""
    notices = traitlets.List(traitlets.Dict()).tag(sync=True)

    def __init__(self, stored: Sequence[Stored[Any]], own: PanelSave[Any] | None) -> None:
        self._stored = {each.token: each for each in (*stored, own) if each}
        super().__init__(
            slots=[[each.slot.name, token] for token, each in self._stored.items()],
            prefix=link.prefix(own.slot) if own else "",
        )
        self._own = own
        self._said = ""
        for each in self._stored.values():
            each.post = lambda write: self.send({"kind": "write", **write})
            each.news.follow(self._show)
        self.on_msg(self._hear)

    def save(self) -> None:
        self._said = ""
        if self._own:
            self._own.save()

    def download(self, name: str, media_type: str, text: str) -> None:
        """Hand the reader a file."""
        self.send({"kind": "download", "name": name, "type": media_type, "text": text})

    def picture(self) -> Html:
        button = tag("span", "Copy link", class_="rb-button") if self._own else None
        return tag("div", tag("div", button, class_="rb-linker"), class_="rb-keeper")

    def _hear(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        kind, said = message["kind"], ""
        try:
            said = getattr(self, f"_on_{kind}")(message) or ""
        except RulesError as fault:
            lead = "This link cannot be opened, so nothing has changed. " * (kind == "link")
            said = f"{lead}{fault}"
        finally:
            self._said = said
            self._show()
            self.send({"kind": "done", "after": kind})

    def _on_stored(self, message: dict[str, Any]) -> str | None:
        with opening(), self._own.batch() if self._own else nullcontext():
            for token, serial, text in message["slots"]:
                self._stored[token].hear(serial, text)
        elsewhere = self._own and any(token == self._own.token for token, *_ in message["slots"])
        return "This was changed in another tab." if elsewhere and message["live"] else self._said

    def _on_link(self, message: dict[str, Any]) -> str:
        assert self._own
        self._own.visit(link.read_link(self._own.slot, message["link"]))
        return "Opened from a link."

    def _on_copy(self, _message: dict[str, Any]) -> None:
        assert self._own
        self.send({"kind": "link", "link": link.write_link(self._own.slot, self._own.shared())})

    def _on_afresh(self, message: dict[str, Any]) -> None:
        self._stored[message["which"]].start_afresh()

    def _on_bring_back(self, message: dict[str, Any]) -> None:
        if self._own and message["which"] < len(self._own.aside):
            self._own.bring_back(message["which"])

    def _on_discard(self, message: dict[str, Any]) -> None:
        if self._own:
            self._own.discard(message["which"])

    def _on_use_mine(self, _message: dict[str, Any]) -> None:
        assert self._own
        self._own.use_mine()
        self._own.save()

    def _on_adopt(self, _message: dict[str, Any]) -> None:
        assert self._own
        for each in self._own.on_loan:
            if each.make_mine:
                each.make_mine()
        self.save()

    def _show(self) -> None:
        notices = [_notice(self._said)] if self._said else []
        notices += (
            _notice(
                f"What is saved as “{each.slot.title}” cannot be opened. {each.fault} It has been "
                "left as it is, so changes here are not being saved.",
                _action("Discard it", "afresh", token, final=True),
            )
            for token, each in self._stored.items()
            if each.fault
        )
        notices += (
            _notice(
                f"What you had here is set aside: “{aside.about}”",
                _action("Bring it back", "bring_back", place),
                _action("Discard it", "discard", place, final=True),
            )
            for place, aside in enumerate(self._own.aside if self._own else ())
        )
        if loans := self._own.on_loan if self._own else []:
            things = dict.fromkeys(each.slot.title.rpartition("your ")[2] for each in loans)
            adoptable = any(each.make_mine for each in loans)
            notices.append(
                _notice(
                    f"The {listed([*things])} here came with a link or a file, and are not "
                    "your own.",
                    _action("Use mine", "use_mine"),
                    *[_action("Make them mine", "adopt")] * adoptable,
                )
            )
        self.notices = notices


def _notice(text: str, *actions: dict[str, object]) -> dict[str, object]:
    return {"text": text, "actions": actions}


def _action(
    label: str, kind: str, which: object = None, *, final: bool = False
) -> dict[str, object]:
    """One that is `final` cannot be undone, so the page asks twice."""
    return {"label": label, "message": {"kind": kind, "which": which}, "final": final}
