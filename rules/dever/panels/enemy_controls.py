"""The controls that describe one Dever enemy."""

from typing import Any

from ipywidgets import Dropdown

from rules.dever import Enemy
from rules.dever.bench import TOP_SKILL, TOP_STAMINA
from rules.widgets import controls
from rules.widgets.fields import Fields
from rules.widgets.form import Form
from rules.widgets.saving.shared_setting import SharedSetting

_NOBODY = [("Nobody in particular", None)]


class EnemyControls:
    """Its scores and, if the reader has enemies of their own, a list to fill them in from."""

    def __init__(
        self, label: str, enemy: Enemy, form: Form[Any], own: SharedSetting[tuple[Enemy, ...]]
    ) -> None:
        self._form, self._own = form, own
        self._scores = Fields(
            form.watch,
            skill=controls.slider(f"{label} SKILL", 1, 1, TOP_SKILL),
            stamina=controls.slider(f"{label} STAMINA", 1, 1, TOP_STAMINA),
            immune=controls.checkbox(f"{label} is immune to your weapon"),
        )
        self._label = label
        self._name: str | None = None
        self._menu: Dropdown | None = None
        self.widget = controls.box("rb-side", *self._scores.values())
        with form.quietly():
            self._scores.load(enemy)
        self._relist()
        own.changed.add(self._relist)

    def value(self, unnamed: str) -> Enemy:
        return Enemy(**self._scores.read(), name=self._name or unnamed)

    def load(self, enemy: Enemy, unnamed: str) -> None:
        self._scores.load(enemy)
        self._name = None if enemy.name == unnamed else enemy.name
        self._relist()

    def _relist(self) -> None:
        """Most readers have no enemies, so the list is not made until it is needed."""
        names = [*(each.name for each in self._own.value), *filter(None, [self._name])]
        if not (names or self._menu):
            return
        if not self._menu:
            self._menu = controls.dropdown(f"{self._label} is", _NOBODY)
            self._form.mention(self._menu)
            self._form.listen(self._menu, self._picked)
            self._renewal = controls.button("Use your list's scores", self._renew)
            self.widget.children = (self._menu, *self.widget.children, self._renewal)
            for control in self._scores.values():
                control.observe(self._compare, "value")
        options = [*_NOBODY, *((name, name) for name in dict.fromkeys(names))]
        with self._form.quietly():
            controls.offer(self._menu, options)
            self._menu.value = self._name
        self._compare()

    @property
    def _saved(self) -> Enemy | None:
        return next((each for each in self._own.value if each.name == self._name), None)

    def _compare(self, _change: object = None) -> None:
        """The sliders or the list may have changed since, and only the reader knows which holds."""
        controls.show(self._renewal, self._saved not in {None, self.value("Foe")})

    def _picked(self) -> None:
        assert self._menu
        name = self._menu.value

        def pick() -> None:
            self._name = name
            self._load_saved()

        if name is None or self._saved == self.value("Foe"):  # The list still has those.
            pick()
        else:
            self._form.replace(f"{name} has replaced the scores that were set here.", pick)

    def _renew(self) -> None:
        words = "Your list's scores have replaced the ones that were set here."
        self._form.replace(words, self._load_saved)

    def _load_saved(self) -> None:
        with self._form.editing():
            if saved := self._saved:
                self._scores.load(saved)
        self._compare()
