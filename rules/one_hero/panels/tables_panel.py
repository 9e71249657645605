"""The panel in which a reader types over the lost tables."""

from ipywidgets import Widget

from rules.core.errors import RulesError
from rules.core.words import count, signed
from rules.one_hero import Tables
from rules.one_hero.saves import LOST_TABLES, TABLES
from rules.one_hero.tables import (
    DIFFICULTIES,
    MAX_ADJUSTMENT,
    MAX_RESOLVE,
    RANKS,
    RESOLVES,
    STEPS,
)
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.panel import Panel
from rules.widgets.saving.shared_setting import Borrower

_ADJUSTMENTS = [(signed(n), n) for n in range(MAX_ADJUSTMENT, -MAX_ADJUSTMENT - 1, -1)]
_SCORES = [(str(n), n) for n in range(1, MAX_RESOLVE + 1)]
_NAMES = {
    "guard": [f"{rank.title()} Guard" for rank in RANKS],
    "threat": [f"{rank.title()} Threat" for rank in RANKS],
    "resolve": [f"{resolve.title()} Resolve" for resolve in RESOLVES],
    "difficulty": [f"{difficulty.title()} test" for difficulty in DIFFICULTIES],
    "steps": [f"Step {step}" for step in STEPS],
}
_SIGNED = ("guard", "threat", "difficulty")
_RECOVERY = "Recover regains"


class _TablesForm(Form[Tables]):
    def __init__(self) -> None:
        super().__init__()
        self._rows = {
            row: [self.watch(_control(row, name)) for name in names]
            for row, names in _NAMES.items()
        }
        self._recovery = self.watch(controls.text(_RECOVERY))
        guard, threat, resolve, difficulty, steps = self._rows.values()
        self.main = [
            _pairs("Guard and Threat", *_by_turns(guard, threat)),
            _pairs("Damage Steps and Recover", *steps, self._recovery),
            _pairs("Resolve and difficulty", *_by_turns(resolve, difficulty)),
        ]
        self.load(Tables())

    def value(self) -> Tables:
        rows = {name: [each.value for each in row] for name, row in self._rows.items()}
        return Tables(**rows, recovery=self._recovery.value)

    def _put(self, record: Tables) -> None:
        for name, row in self._rows.items():
            for control, value in zip(row, getattr(record, name), strict=True):
                control.value = value
        self._recovery.value = record.recovery


def _control(row: str, name: str) -> Widget:
    if row == "steps":
        return controls.text(name)
    return controls.dropdown(name, _ADJUSTMENTS if row in _SIGNED else _SCORES)


class TablesPanel(Panel):
    """Other panels follow it. An entry that is refused keeps its last good value for them."""

    def __init__(self) -> None:
        super().__init__()
        self._form = form = _TablesForm()
        self.house = form.house(TABLES)
        self._shown: Borrower[Tables] = Borrower(self.house, self._show)
        self._shown.make_mine = lambda: self._adopt(self._shown.value)
        form.following.append(self._shown)
        reset = controls.button("Put the book's numbers back", self._reset)
        form.on_change = lambda: self._form_changed(self._take_effect)
        self._take_effect()
        self._lay_out(*form.main, self._problem, self._headline, reset)
        self._keep_form(form, LOST_TABLES, form.accepted, self._shown.load)

    @property
    def tables(self) -> Tables:
        return self.house.value

    def _show(self) -> None:
        if self._shown.value != self._form.accepted():  # Otherwise, leave what is being typed.
            self._form.load(self._shown.value)

    def _reset(self) -> None:
        form = self._form
        words = f"The book's numbers have replaced your {_changes(form.accepted())}."
        self._undo_bar.run(words, lambda: form.load(Tables()), form.accepted, form.load)

    def _take_effect(self) -> None:
        tables = self._form.accepted()
        if self._shown.borrowed:
            self._shown.load(tables)
        if self._shown.borrowed:
            self._headline.text = "The other panels use your own tables, and not these."
        else:
            self._adopt(tables)
        try:
            self._form.value()
        except RulesError as fault:
            raise RulesError(f"{fault} It keeps its last value, and the rest are saved.") from None

    def _adopt(self, tables: Tables) -> None:
        self._headline.text = (
            f"Your tables have {_changes(tables)}. The explorer uses them now, and the "
            "play panel from its next fight."
            if tables != Tables()
            else "The explorer and the play panel use the book's tables."
        )
        self.house.set(tables)


def table_settings(tables: Tables) -> dict[str, str]:
    """Each entry by the name of its control, and as that shows it."""
    settings = {
        name: signed(value) if row in _SIGNED else str(value)
        for row, names in _NAMES.items()
        for name, value in zip(names, getattr(tables, row), strict=True)
    }
    return settings | {_RECOVERY: tables.recovery}


def _changes(tables: Tables) -> str:
    pairs = zip(tables.entries, Tables().entries, strict=True)
    return count(sum(mine != books for mine, books in pairs), "change")


def tables_panel() -> TablesPanel:
    """Edit the lost tables. Give it to the other panels, and they use its numbers."""
    return TablesPanel()


def _pairs(title: str, *fields: Widget) -> Widget:
    return controls.fold(title, controls.box("rb-pairs", *fields))


def _by_turns(left: list[Widget], right: list[Widget]) -> list[Widget]:
    return [each for pair in zip(left, right, strict=True) for each in pair]
