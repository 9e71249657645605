"""Bringing the reader's own enemies into a fight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rules.core.words import listed
from rules.one_hero import Enemy
from rules.widgets import controls
from rules.widgets.saving.shared_setting import SharedSetting
from rules.widgets.search_picker import SearchPicker


class OwnEnemyPicker:
    """A search of the reader's list. Each pick adds one to the fight.

    A fight has its own copy of each, which may be changed there, so it is renewed only if asked.
    """

    def __init__(
        self,
        own: SharedSetting[tuple[Enemy, ...]],
        recruit: Callable[[Enemy], object],
        renew: Callable[[Mapping[str, Enemy]], object],
    ) -> None:
        self._own = own
        self._kinds: Sequence[Enemy] = ()
        self._saved: dict[str, Enemy] = {}
        self._search = SearchPicker(
            "Add an enemy from your list", lambda name: recruit(self._saved[name])
        )
        self._renewal = controls.button("", lambda: renew(self._saved))
        self.widget = controls.box("rb-stack", self._search, self._renewal)
        self._relist()
        own.changed.add(self._relist)

    def compare(self, kinds: Sequence[Enemy]) -> None:
        """Offer to renew any of the fight's enemies that differ from the reader's list."""
        self._kinds = kinds
        changed = [kind.name for kind in kinds if self._saved.get(kind.name, kind) != kind]
        controls.show(self._renewal, changed)
        if changed:
            self._renewal.description = f"Use your list's scores for {listed(changed)}"

    def _relist(self) -> None:
        self._saved = {
            each.name: replace(each, leader=False) if each.leader else each
            for each in self._own.value
        }
        self._search.offer({name: _details(each) for name, each in self._saved.items()})
        controls.show(self.widget, self._saved)
        self.compare(self._kinds)


def _details(enemy: Enemy) -> str:
    hp = "" if enemy.is_minion else f", {enemy.hp_dice or enemy.hp} HP"
    return f"{enemy.rank.title()}{hp}, damage {enemy.damage}"
