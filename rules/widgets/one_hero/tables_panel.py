"""The panel in which a reader types over the lost tables."""

from collections.abc import Iterable

from ipywidgets import Widget

from rules.core.words import count, signed
from rules.one_hero import Tables
from rules.one_hero.tables import (
    DIFFICULTIES,
    MAX_ADJUSTMENT,
    MAX_RESOLVE,
    RANKS,
    RESOLVES,
    STEPS,
)
from rules.storage.one_hero import LOST_TABLES, TABLES
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.keeping.house import Borrower
from rules.widgets.panel import Panel

_ADJUSTMENTS = [(signed(n), n) for n in range(MAX_ADJUSTMENT, -MAX_ADJUSTMENT - 1, -1)]
_SCORES = [(str(n), n) for n in range(1, MAX_RESOLVE + 1)]


class _TablesForm(Form[Tables]):
    def __init__(self) -> None:
        super().__init__()
        self._rows = {
            "guard": self._menus("Guard", RANKS, _ADJUSTMENTS),
            "threat": self._menus("Threat", RANKS, _ADJUSTMENTS),
            "resolve": self._menus("Resolve", RESOLVES, _SCORES),
            "difficulty": self._menus("test", DIFFICULTIES, _ADJUSTMENTS),
            "steps": [self.watch(controls.text(f"Step {step}")) for step in STEPS],
        }
        self._recovery = self.watch(controls.text("Recover regains"))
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

    def _menus(
        self, noun: str, names: Iterable[str], options: list[tuple[str, int]]
    ) -> list[Widget]:
        return [self.watch(controls.dropdown(f"{name.title()} {noun}", options)) for name in names]


class TablesPanel(Panel):
    """Other panels follow it. While an entry is refused, they keep the last good tables."""

    def __init__(self) -> None:
        super().__init__()
        self._form = form = _TablesForm()
        self.house = form.house(TABLES, Tables())
        self._shown: Borrower[Tables] = Borrower(self.house, lambda: form.load(self._shown.value))
        self._shown.make_mine = lambda: self._adopt(self._shown.value)
        form.following.append(self._shown)
        self._reset = controls.button("Put the book's numbers back", lambda: form.load(Tables()))
        form.on_change = lambda: self._attempt(self._take_effect)
        self._take_effect()
        self._lay_out(*form.main, self._problem, self._headline, self._reset)
        self._keep_form(form, LOST_TABLES, form.value, self._shown.load)

    @property
    def tables(self) -> Tables:
        return self.house.value

    def _take_effect(self) -> None:
        tables = self._form.value()
        if self._shown.borrowed:
            self._shown.load(tables)
        if self._shown.borrowed:
            self._headline.text = "The other panels use your own tables, and not these."
        else:
            self._adopt(tables)

    def _adopt(self, tables: Tables) -> None:
        self.settings = self._form.settings()
        changed = sum(a != b for a, b in zip(tables.entries, Tables().entries, strict=True))
        self._headline.text = (
            f"Your tables have {count(changed, 'change')}. The explorer uses them now, and the "
            "play panel from its next fight."
            if changed
            else "The explorer and the play panel use the book's tables."
        )
        self.house.set(tables)


def tables_panel() -> TablesPanel:
    """Edit the lost tables. Give it to the other panels, and they use its numbers."""
    return TablesPanel()


def _pairs(title: str, *fields: Widget) -> Widget:
    return controls.fold(title, controls.box("rb-pairs", *fields))


def _by_turns(left: list[Widget], right: list[Widget]) -> list[Widget]:
    return [each for pair in zip(left, right, strict=True) for each in pair]
