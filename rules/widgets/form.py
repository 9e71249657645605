"""The controls that describe a set-up."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from ipywidgets import Widget

from rules.core.rulings import Switches
from rules.widgets import controls

T = TypeVar("T")
R = TypeVar("R", bound=Switches)


class Form(ABC, Generic[T]):
    """Controls, and the value that they add up to."""

    def __init__(self) -> None:
        self.main: list[Widget] = []
        """What a reader changes most. It stands above the answer."""
        self.extras: list[Widget] = []
        self.on_change: Callable[[], object] = lambda: None
        self._paused = False
        self._watched: list[Widget] = []

    @abstractmethod
    def value(self) -> T:
        """The set-up on the controls."""

    def watch(self, control: Widget) -> Widget:
        """Report this control's changes."""
        control.observe(lambda _change: self._paused or self.on_change(), "value")
        self.mention(control)
        return control

    def mention(self, control: Widget) -> None:
        """List a control among the `settings`, though its changes are reported some other way."""
        self._watched.append(control)

    def settings(self) -> dict[str, str]:
        """Each control's name, and what it shows."""
        return controls.readings(self._watched)

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """Move controls without reporting it."""
        was_paused, self._paused = self._paused, True
        try:
            yield
        finally:
            self._paused = was_paused

    @contextmanager
    def one_change(self) -> Iterator[None]:
        """Move many controls, and report once."""
        with self.unheard():
            yield
        if not self._paused:
            self.on_change()


class Switchboard(Generic[R]):
    """A system's switches, folded away under a title that says how many are changed."""

    def __init__(self, rulings: type[R], watch: Callable[[Widget], Widget], *only: str) -> None:
        """With `only`, it offers just the switches that have those ids."""
        self._rulings = rulings
        self._radios = {}
        for switch in rulings.switches():
            if only and switch.id not in only:
                continue
            options = [(f"{o.label} ({o.origin})", o.value) for o in switch.options]
            radio = self._radios[switch.id] = controls.radio(switch.question, options)
            radio.observe(self._retitle, "value")
            watch(radio)
        self.widget = controls.fold("", *self._radios.values())
        self._retitle()

    @property
    def radios(self) -> list[Widget]:
        return list(self._radios.values())

    def value(self) -> R:
        return self._rulings(**{key: radio.value for key, radio in self._radios.items()})

    def load(self, rulings: R) -> None:
        for key, radio in self._radios.items():
            radio.value = getattr(rulings, key)

    def _retitle(self, _change: object = None) -> None:
        changed = sum(radio.index != 0 for radio in self._radios.values())
        self.widget.titles = [f"Rulings: {f'{changed} switched' if changed else 'the defaults'}"]
