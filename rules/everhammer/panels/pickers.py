"""Dropdowns for choosing a character, and what they attack with."""

from typing import Any

from ipywidgets import Dropdown

from rules.everhammer import Character, attack
from rules.everhammer.panels.roster import CharactersInUse, Key, Roster
from rules.everhammer.panels.sheet import scores
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.listeners import Listeners

DICE_SWITCHES = ("comet_succeeds", "eagles_cancel_skulls")
ODDS_SWITCHES = (*DICE_SWITCHES, "disorders_count_as_wounds", "magic_ceiling")


class Picker:
    """A character from the roster, and one of their traits. A form hears of each change once."""

    def __init__(
        self,
        form: Form[Any],
        roster: Roster,
        role: str,
        label: str,
        name: str,
        uses: str = "",
    ) -> None:
        self._form, self._roster, self._usual = form, roster, name
        self.who: Dropdown = controls.dropdown(label, roster.menu())
        self.who.value = name
        self.trait: Dropdown = form.watch(controls.dropdown(uses, self._traits()))
        self.picked: Listeners[[]] = Listeners()
        """Somebody else has been picked. Whatever listeners do is part of that one change."""
        form.listen(self.who, self._on_pick)
        CharactersInUse(form, roster, role, lambda: [self.who.value], self._swap)
        roster.changed.add(self._relist)

    @property
    def character(self) -> Character:
        return self._roster.characters[self._key]

    @property
    def _key(self) -> Key:
        """A form with two pickers reads the second before it has heard that somebody is gone."""
        key: Key = self.who.value
        return key if key in self._roster.characters else self._usual

    def settings(self) -> dict[str, str]:
        """Their scores too, since the reader can change those on another page."""
        character = self.character
        return {self.who.description: f"{character.name} ({scores(character)})"}

    def load(self, character: Character, trait: str) -> None:
        self.who.value = self._roster.key_for(character)
        controls.offer(self.trait, self._traits())
        self.trait.value = trait

    def _swap(self, _guest: Key, own: Key | None) -> None:
        trait = self.trait.value
        self.who.value = own or self._usual
        self._on_pick()
        if own and trait in attack.traits(self.character):
            self.trait.value = trait

    def _traits(self) -> list[tuple[str, str]]:
        character = self.character
        return [(f"{t.title()} {character.score(t)}", t) for t in attack.traits(character)]

    def _on_pick(self) -> None:
        with self._form.editing():
            controls.offer(self.trait, self._traits())
            self.picked.notify()

    def _relist(self) -> None:
        with self._form.updating():
            key = self._key
            controls.offer(self.who, self._roster.menu())
            self.who.value = key
            controls.offer(self.trait, self._traits())
