"""The controls that say what goes on a sheet."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rules.storage.slot import Slot, V
from rules.widgets.form import Form
from rules.widgets.ruling_controls import R, RulingControls
from rules.widgets.saving.override import Override

T = TypeVar("T")


class RulingsForm(Form[R]):
    def __init__(self, rulings: Slot[R]) -> None:
        super().__init__()
        self._rulings = RulingControls(self, rulings)
        self.main = [self._rulings.widget]

    def value(self) -> R:
        return self._rulings.value()

    def _put(self, record: R) -> None:
        self._rulings.load(record)


class TablesForm(Form[T], Generic[T, R, V]):
    """Rulings, and tables that are changed on another page. A record has the two, in order."""

    def __init__(self, record: Callable[[R, V], T], rulings: Slot[R], tables: Slot[V]) -> None:
        super().__init__()
        self._record = record
        self._rulings = RulingControls(self, rulings)
        self._tables = Override(self, tables)
        self.main = [self._rulings.widget]

    def value(self) -> T:
        return self._record(self._rulings.value(), self._tables.value)

    def _put(self, record: T) -> None:
        rulings, tables = vars(record).values()
        self._rulings.load(rulings)
        self._tables.load(tables)
