"""A panel that shows a sheet as it will print."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ipywidgets import HTML

from rules.core.words import count, listed
from rules.storage.slot import Slot
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.markup import Html
from rules.widgets.panel import Panel
from rules.widgets.printing.layout import switched
from rules.widgets.printing.print_button import PrintButton

T = TypeVar("T")


class SheetPreview(NamedTuple):
    headline: str
    sheet: Html


class Preview(Panel, Generic[T]):
    def __init__(
        self, form: Form[T], slot: Slot[T], draw: Callable[[T], SheetPreview], print_label: str
    ) -> None:
        super().__init__()
        self._form, self._draw = form, draw
        self._sheet = HTML()
        self._printer = controls.box("rb-row", PrintButton(label=print_label))
        self._refresh()
        form.on_change = lambda: self._attempt(self._refresh)
        self._lay_out(*form.main, self._problem, self._headline, self._printer, self._sheet)
        self._keep_form(form, slot, form.accepted, form.restore)

    def _refresh(self) -> None:
        """If the new sheet is refused, the old one goes, so that nobody prints it for the new."""
        proof = SheetPreview("There is no sheet to print.", Html())
        try:
            proof = self._draw(self._form.value())
        finally:
            self._headline.text, self._sheet.value = proof
            controls.show(self._printer, proof.sheet)


def reference_panel(
    form: Form[T],
    slot: Slot[T],
    sheet: Callable[[T], Html],
    about: Callable[[T], Sequence[Any]] = lambda rulings: [rulings],
) -> Preview[T]:
    """A quick reference. `about` gives its rulings, then words for any tables of the reader's."""

    def draw(asked: T) -> SheetPreview:
        rulings, *more = about(asked)
        changed = switched(rulings)
        ruled = count(changed, "switched ruling") if changed else "the default rulings"
        return SheetPreview(f"One page, with {listed([ruled, *more])}.", sheet(asked))

    return Preview(form, slot, draw, "Print this sheet")
