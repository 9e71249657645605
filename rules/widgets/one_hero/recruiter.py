"""Bringing one of the reader's own enemies into a fight."""

from collections.abc import Callable

from ipywidgets import Dropdown

from rules.one_hero import Enemy
from rules.widgets import controls
from rules.widgets.followers import Shared


class Recruiter:
    """Most readers have no enemies, so its controls are not made until there are some."""

    _menu: Dropdown

    def __init__(self, own: Shared[tuple[Enemy, ...]], recruit: Callable[[Enemy], object]) -> None:
        self._own, self._recruit = own, recruit
        self.widget = controls.box("rb-pairs")
        self._relist()
        own.follow(self._relist)

    def _relist(self) -> None:
        options = [(enemy.name, enemy.name) for enemy in self._own.value]
        controls.show(self.widget, options)
        if options and self.widget.children:
            controls.offer(self._menu, options)
        elif options:
            self._menu = controls.dropdown("Your enemies", options)
            self.widget.children = self._menu, controls.button("Add to the fight", self._add)

    def _add(self) -> None:
        for enemy in self._own.value:
            if enemy.name == self._menu.value:
                self._recruit(enemy)
