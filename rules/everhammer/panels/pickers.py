"""Dropdowns for choosing a character, and what they attack with."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Dropdown

from rules.everhammer import Character, attack
from rules.everhammer.panels.roster import Cast, Key, Roster
from rules.everhammer.panels.sheet import scores
from rules.widgets import controls
from rules.widgets.form import Form

DICE_SWITCHES = ("comet_succeeds", "eagles_cancel_skulls")
ODDS_SWITCHES = (*DICE_SWITCHES, "disorders_count_as_wounds", "magic_ceiling")


class Picker:
    """A character from the roster, and one of their traits. A form hears of each change once."""

    def __init__(
        self, form: Form[Any], roster: Roster, role: str, label: str, name: str, uses: str = ""
    ) -> None:
        self._form, self._roster, self._usual = form, roster, name
        self.who: Dropdown = controls.dropdown(label, roster.menu())
        self.who.value = name
        self.trait: Dropdown = form.watch(controls.dropdown(uses, self._traits()))
        self.on_pick: Callable[[], object] = lambda: None
        """Runs when the reader picks somebody else, as part of that one change."""
        self.who.observe(self._picked, "value")
        Cast(form, roster, role, lambda: [self.who.value], self._recast)
        roster.follow(self._relist)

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
        self.who.value = self._roster.welcome(character)
        self.trait.value = trait

    def _recast(self, _guest: Key, own: Key | None) -> None:
        trait = self.trait.value
        self.who.value = own or self._usual
        if own and trait in attack.traits(self.character):
            self.trait.value = trait

    def _traits(self) -> list[tuple[str, str]]:
        character = self.character
        return [(f"{t.title()} {character.score(t)}", t) for t in attack.traits(character)]

    def _picked(self, _change: object) -> None:
        with self._form.one_change():
            controls.offer(self.trait, self._traits())
            self.on_pick()

    def _relist(self) -> None:
        with self._form.one_change():
            # New options pass through the first character on the way, which is no pick.
            self.who.unobserve(self._picked, "value")
            kept = self._key
            controls.offer(self.who, self._roster.menu())
            self.who.value = kept
            self.who.observe(self._picked, "value")
            controls.offer(self.trait, self._traits())
