"""Bringing the reader's own enemies into a fight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ipywidgets import Button, Dropdown

from rules.core.words import listed
from rules.one_hero import Enemy
from rules.widgets import controls
from rules.widgets.saving.shared_setting import SharedSetting


class OwnEnemyPicker:
    """Most readers have no enemies, so its controls are not made until there are some.

    A fight has its own copy of each, which may be changed there, so it is renewed only if asked.
    """

    _menu: Dropdown
    _renewal: Button

    def __init__(
        self,
        own: SharedSetting[tuple[Enemy, ...]],
        recruit: Callable[[Enemy], object],
        renew: Callable[[Mapping[str, Enemy]], object],
    ) -> None:
        self._own, self._recruit, self._renew = own, recruit, renew
        self._kinds: Sequence[Enemy] = ()
        self.widget = controls.box("rb-stack")
        self._relist()
        own.changed.add(self._relist)

    def compare(self, kinds: Sequence[Enemy]) -> None:
        """Offer to renew any of the fight's enemies that differ from the reader's list."""
        self._kinds = kinds
        if self.widget.children:
            changed = [kind.name for kind in kinds if self._saved.get(kind.name, kind) != kind]
            controls.show(self._renewal, changed)
            if changed:
                self._renewal.description = f"Use your list's scores for {listed(changed)}"

    def _relist(self) -> None:
        self._saved = {
            each.name: replace(each, leader=False) if each.leader else each
            for each in self._own.value
        }
        options = [(name, name) for name in self._saved]
        controls.show(self.widget, options)
        if options and self.widget.children:
            controls.offer(self._menu, options)
        elif options:
            self._menu = controls.dropdown("From your list of enemies", options)
            self._renewal = controls.button("", lambda: self._renew(self._saved))
            add = controls.button("Add to the fight", self._add)
            self.widget.children = controls.box("rb-pairs", self._menu, add), self._renewal
        self.compare(self._kinds)

    def _add(self) -> None:
        if enemy := self._saved.get(self._menu.value):
            self._recruit(enemy)
