"""Dropdowns for choosing a character, and what they attack with."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Dropdown

from rules.everhammer import Character, attack
from rules.widgets import controls
from rules.widgets.everhammer.roster import Cast, Roster
from rules.widgets.form import Form

DICE_SWITCHES = ("comet_succeeds", "eagles_cancel_skulls")
ODDS_SWITCHES = (*DICE_SWITCHES, "disorders_count_as_wounds")


class Picker:
    """A character from the roster, and one of their traits. A form hears of each change once."""

    def __init__(
        self, form: Form[Any], roster: Roster, label: str, name: str, uses: str = ""
    ) -> None:
        self._form, self._roster, self._usual = form, roster, name
        self.who: Dropdown = controls.dropdown(label, roster.options())
        self.who.value = name
        self.trait: Dropdown = form.watch(controls.dropdown(uses, self._traits()))
        self.on_pick: Callable[[], object] = lambda: None
        """Runs when the reader picks somebody else, as part of that one change."""
        self.who.observe(self._picked, "value")
        form.mention(self.who)
        Cast(form, roster, lambda: [self.who.value], self._recast)
        roster.follow(self._relist)

    @property
    def character(self) -> Character:
        return self._roster[self._name]

    @property
    def _name(self) -> str:
        """A form with two pickers reads the second before it has heard that somebody is gone."""
        name: str = self.who.value
        return name if name in self._roster else self._usual

    def load(self, character: Character, trait: str) -> None:
        self.who.value = self._roster.welcome(character)
        self.trait.value = trait

    def _recast(self, _guest: str, namesake: str | None) -> None:
        trait = self.trait.value
        self.who.value = namesake or self._usual
        if namesake and trait in attack.traits(self.character):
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
            kept = self._name
            controls.offer(self.who, self._roster.options())
            self.who.value = kept
            self.who.observe(self._picked, "value")
            controls.offer(self.trait, self._traits())
