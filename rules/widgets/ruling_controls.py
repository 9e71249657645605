"""A system's switches, which show and set the reader's house rulings."""

from dataclasses import replace
from typing import Generic, TypeVar

from ipywidgets import Widget

from rules.core.rulings import Switches
from rules.widgets import controls
from rules.widgets.fields import Watch
from rules.widgets.saving.shared_setting import Following, SharedSetting

R = TypeVar("R", bound=Switches)


class RulingControls(Following, Generic[R]):
    """Folded away, under a title that says how many are changed.

    Rulings that are loaded, as from a link, are `borrowed` while they differ from the reader's.
    Then the board neither follows the house nor changes it.
    """

    def __init__(self, house: SharedSetting[R], watch: Watch, *only: str, **apart: Widget) -> None:
        """With `only`, it offers just those switches. Those `apart` are shown somewhere else."""
        self._house, self.slot, self.make_mine = house, house.slot, self._adopt
        self._radios = {
            switch.id: controls.radio(
                switch.question, [(f"{o.label} ({o.origin})", o.value) for o in switch.options]
            )
            for switch in house.value.switches()
            if not only or switch.id in only
        }
        self._controls = self._radios | apart
        self.widget = controls.fold("", *self._radios.values())
        self._borrowed = self._loading = False
        self.use_mine()
        for control in self._controls.values():
            control.observe(self._flipped, "value")
            watch(control)
        house.follow(lambda: self.load(self.value() if self._borrowed else house.value))

    @property
    def borrowed(self) -> bool:
        return self._borrowed

    @property
    def radios(self) -> list[Widget]:
        return list(self._radios.values())

    def value(self) -> R:
        return self._over(type(self._house.value)())

    def load(self, rulings: R) -> None:
        self._loading = True
        try:
            for key, control in self._controls.items():
                control.value = getattr(rulings, key)
        finally:
            self._loading = False
        self._take_stock()

    def use_mine(self) -> None:
        self.load(self._house.value)

    def _adopt(self) -> None:
        self._house.set(self._over(self._house.value))

    def _over(self, rulings: R) -> R:
        return replace(rulings, **{key: each.value for key, each in self._controls.items()})

    def _flipped(self, _change: object) -> None:
        if not self._loading:
            if not self._borrowed:
                self._adopt()
            self._take_stock()

    def _take_stock(self) -> None:
        self._borrowed = self._over(self._house.value) != self._house.value
        changed = sum(radio.index != 0 for radio in self._radios.values())
        self.widget.titles = [f"Rulings: {f'{changed} switched' if changed else 'the defaults'}"]
