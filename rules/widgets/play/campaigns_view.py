"""A system's heroes or parties: open, start, rename, duplicate, export and delete them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ipywidgets import HTML, Button

from rules.core.errors import RulesError
from rules.play import campaigns
from rules.play.campaigns import Campaign, Campaigns
from rules.play.slot import PlaySlot
from rules.storage.limits import MAX_SAVE_BYTES
from rules.storage.play import PlaySave
from rules.storage.save_file import read_saves, write_saves
from rules.storage.slot import SetAside, SlotContents
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.file_picker import File, FilePicker
from rules.widgets.markup import tag
from rules.widgets.play.commands import Commands
from rules.widgets.play.journal_view import file_name
from rules.widgets.saving.panel_save import AS_IT_IS, PanelSave
from rules.widgets.undo import UndoStep


class CampaignsView:
    """Its controls are made when it is first opened."""

    def __init__(
        self,
        slot: PlaySlot[Any],
        saved: PanelSave[PlaySave[Any]],
        blank: Callable[[], PlaySave[Any]],
        panel: Commands,
    ) -> None:
        self._slot, self._saved, self._blank, self._panel = slot, saved, blank, panel
        self._noun = slot.adapter.noun
        self._openers: list[Button] = []
        self.widget = controls.box("rb-stack")

    @property
    def name(self) -> str:
        return campaigns.name_of(self._saved.contents.value, self._noun)

    def show(self) -> None:
        if not self.widget.children:
            self._build()
        others = self._saved.aside
        self._name.value, self._said.text = self.name, ""
        for place in range(len(self._openers), len(others)):
            self._openers.append(self._button("", partial(self._switch, place)))
        for button, other in zip(self._openers, others, strict=False):
            words = other.value.standing.words if other.value.standing else other.about
            button.description = (
                f"Open {campaigns.name_of(other.value, self._noun)}\n{words}".strip()
            )
        self._others.children = self._openers[: len(others)]
        controls.show(self._heading, others)

    def start_another(self, campaign: Campaign, name: str) -> None:
        """Open it beside the rest, under a name that none of them has."""
        mine = self._saved.contents
        save = campaigns.renamed(campaign.value, campaigns.free_name(mine, name, self._noun))
        self._saved.replace(campaigns.with_open(mine, replace(campaign, value=save)))

    def _build(self) -> None:
        noun = self._noun
        self._name = controls.text(f"This {noun}'s name")
        self._said = Announcement(role="status", css_class="rb-recap")
        self._heading = HTML(tag("p", tag("b", f"Your other {self._slot.adapter.plural}")))
        self._others = controls.box("rb-campaigns")
        picker = FilePicker(
            "Open a file",
            ".json,.txt",
            lambda file: self._press(partial(self._import, file)),
            MAX_SAVE_BYTES,
        )
        self.widget.children = (
            controls.box("rb-named", self._name, self._button("Rename", self._rename)),
            controls.box(
                "rb-row",
                self._button("Duplicate", self._duplicate),
                self._button("Save to a file", self._export),
                self._button("Delete", self._delete),
            ),
            self._said,
            self._heading,
            self._others,
            controls.box("rb-row", self._button(f"New {noun}", self._new), picker),
        )

    def _button(self, label: str, action: Callable[[], str]) -> Button:
        return controls.button(label, partial(self._press, action))

    def _press(self, action: Callable[[], str]) -> None:
        def act() -> None:
            self._said.text = ""
            words = action()
            self.show()
            self._said.text = words

        self._panel.run(act)

    def _switch(self, place: int) -> str:
        if place < len(self._saved.aside):
            self._saved.replace(campaigns.switched_to(self._saved.contents, place))
        return f"You are now playing {self.name}."

    def _new(self) -> str:
        self.start_another(SetAside("", self._blank()), f"New {self._noun}")
        return f"This is a new {self._noun}. Give it a name here, and its scores under “Set up”."

    def _rename(self) -> str:
        old, mine = self.name, self._saved.contents
        self._saved.replace(replace(mine, value=campaigns.renamed(mine.value, self._name.value)))
        return f"{old} is now called {self.name}." if old != self.name else "Type a new name first."

    def _duplicate(self) -> str:
        original = self.name
        self.start_another(campaigns.the_open_one(self._saved.contents), original)
        return f"You are now playing {self.name}, a copy of {original}."

    def _export(self) -> str:
        alone: Campaigns = SlotContents(self._saved.contents.value, AS_IT_IS)
        name = file_name(self.name, "json")
        self._panel.download(name, "application/json", write_saves({self._slot.name: alone}))
        return f"{name} holds this {self._noun}, the fight in hand and the journal."

    def _import(self, file: File) -> str:
        try:
            found = read_saves(file.content(), only=self._slot).get(self._slot.name)
            if not found:
                raise RulesError(f"It holds no {self._noun} for this system.")
            if found.aside:
                raise RulesError("It holds several. Open it in “Saves, links and offline”.")
        except RulesError as fault:
            lead = f"{file.name} cannot be opened, so nothing has changed."
            raise RulesError(f"{lead} {fault}") from None
        name = campaigns.name_of(found.value, self._noun)
        self.start_another(campaigns.the_open_one(found), name)
        return f"You are now playing {self.name}, from {file.name}."

    def _delete(self) -> str:
        mine, name = self._saved.contents, self.name
        self._saved.replace(campaigns.without_open(mine, self._blank()))
        stand_in = None if mine.aside else self._saved.contents

        def bring_back(deleted: Campaign) -> None:
            """Whatever has been played since is kept too."""
            now = self._saved.contents
            is_untouched = stand_in and self._slot.write(stand_in) == self._slot.write(now)
            self._saved.replace(mine if is_untouched else campaigns.with_open(now, deleted))
            self.show()

        words = f"{name} has been deleted, with the journal."
        deleted = campaigns.the_open_one(mine)
        self._panel.offer_undo(UndoStep(words, deleted, lambda: None, bring_back, can_redo=False))
        return ""
