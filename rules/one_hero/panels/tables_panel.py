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
from rules.widgets.saving.override import Override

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
_RECOVERY = "Recover heals"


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
        self.tables = Override(self, TABLES, self._show, editable=True)
        self.edited.add(lambda: self.tables.edit(self.accepted()))

    def _show(self, tables: Tables) -> None:
        if tables != self.accepted():  # Otherwise, leave what is being typed.
            self._put(tables)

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


class TablesPanel(Panel[Tables]):
    """Other panels follow it. An entry that is refused keeps its last good value for them."""

    def __init__(self) -> None:
        self._form = form = _TablesForm()
        super().__init__(form.accepted(), form)
        self.setting = form.tables.setting
        reset = controls.button("Put the book's numbers back", self._reset)
        self._draw(self._state)
        self._lay_out(*form.main, self._problem, self._headline, reset, slot=LOST_TABLES)

    @property
    def tables(self) -> Tables:
        return self.setting.value

    def _reset(self) -> None:
        form = self._form
        words = f"The book's numbers have replaced your {_changes(form.accepted())}."
        self._undo_bar.run(words, lambda: form.load(Tables()), form.accepted, form.load)

    def _with_inputs(self, _state: Tables) -> Tables:
        return self._form.tables.value

    def _draw(self, state: Tables) -> None:
        if self._form.tables.borrowed:
            self._headline.text = "The other panels use your own tables, and not these."
        elif state == Tables():
            self._headline.text = "The explorer and the play panel use the book's tables."
        else:
            self._headline.text = (
                f"Your tables have {_changes(state)}. The explorer uses them now, and the "
                "play panel from its next fight."
            )
        try:
            self._form.value()
        except RulesError as fault:
            raise RulesError(f"{fault} It keeps its last value, and the rest are saved.") from None

    def _record(self) -> Tables:
        return self._form.tables.value

    def _restore(self, record: Tables) -> None:
        self._form.tables.load(record)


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
