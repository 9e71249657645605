"""The character builder."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.core.errors import MAX_NAME, RulesError
from rules.core.words import count
from rules.everhammer import READY, Character, Rulings
from rules.everhammer.character import POINTS, POWER_POINTS
from rules.everhammer.panels.cards import card_html
from rules.everhammer.panels.character_form import CharacterForm
from rules.everhammer.panels.roster import Roster
from rules.everhammer.panels.sheet import RANK_NAMES, scores, sheet_lines
from rules.everhammer.saves import BUILDER, RULINGS
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.explorer import Answers, Explorer
from rules.widgets.panel import problem_line
from rules.widgets.report import Report
from rules.widgets.ruling_controls import RulingControls
from rules.widgets.table import Table
from rules.widgets.undo import UndoStep


class CharacterBuilder(Explorer[Character]):
    """An explorer of one character, who can be added to the roster or copied from it."""

    def __init__(self, roster: Roster) -> None:
        form = CharacterForm()
        form.use(roster.setting)
        self._switches = switches = RulingControls(form, RULINGS, "magic_ceiling")
        form.extras.append(switches.widget)
        model = controls.dropdown("Character", roster.options())
        roster.changed.add(lambda: controls.offer(model, roster.options()))
        copy = controls.button("Copy into the builder", lambda: self._copy(roster[model.value]))
        form.main.insert(0, controls.fold("Start from somebody on the roster", model, copy))
        self._roster = roster
        self._added = Announcement(role="log", css_class="rb-verdict")
        self._add_problem = problem_line()
        add = controls.button("Add to the roster", partial(self._try, self._add), primary=True)
        super().__init__(
            form,
            lambda character: _report(character, switches.value()),
            BUILDER,
            footer=(controls.box("rb-row", add), self._add_problem, self._added),
        )

    def _draw(self, state: Answers) -> None:
        self._added.text = ""
        super()._draw(state)

    def _try(self, command: Callable[[], object]) -> None:
        self._run(command, self._add_problem)

    def _copy(self, model: Character) -> None:
        words = f"{model.name} has replaced {self._form.accepted().name} in the builder."
        self._form.replace(words, partial(self._form.load, model))

    def _add(self) -> None:
        character, rulings = self.setup, self._switches.value()
        if problems := character.problems_under(rulings):
            raise RulesError(f"{character.name} is not legal yet. {' '.join(problems)}")
        name = character.name
        old, was_listed = self._own(name), name in self._roster and self._roster[name]
        self._add_to_roster(character)
        if was_listed and was_listed != character and (old or name in READY):
            whose = "your" if old else "the book's"
            lost = f"{whose} {name} ({RANK_NAMES[was_listed.rank]}: {scores(was_listed)})"
            self._undo_bar.add(
                UndoStep(
                    f"This {name} has replaced {lost} on the roster.",
                    old,
                    partial(self._own, name),
                    partial(self._put_back, name),
                    keep_both=partial(self._try, partial(self._add_beside, character)),
                )
            )

    def _add_beside(self, character: Character) -> None:
        names = (
            character.name[: MAX_NAME - len(f" ({n})")] + f" ({n})" for n in itertools.count(2)
        )
        name = next(each for each in names if each not in self._roster)
        self._form.load(renamed := replace(character, name=name))
        self._add_to_roster(renamed)

    def _add_to_roster(self, character: Character) -> None:
        self._roster.add(character)
        self._added.text = (
            f"{character.name} is on the roster. Pick them in the pool builder, the tracker or "
            "either odds panel."
        )

    def _own(self, name: str) -> Character | None:
        return next((each for each in self._roster.setting.value if each.name == name), None)

    def _put_back(self, name: str, character: Character | None) -> None:
        self._added.text, own = "", self._roster.setting
        if character:
            self._roster.add(character)
        else:
            own.set(tuple(each for each in own.value if each.name != name))


def character_builder(roster: Roster | None = None) -> Explorer[Character]:
    """Make a character or a foe, and add them to the roster.

    Args:
        roster: The characters that it shares with other panels. Without one, it has its own.
    """
    return CharacterBuilder(roster or Roster())


def _report(character: Character, rulings: Rulings) -> Report:
    rows = [
        ["Elements", str(character.element_points)],
        [f"Powers (at most {POWER_POINTS})", str(character.power_points)],
        ["Magic", str(character.magic)],
        [f"In all (at most {POINTS})", str(POINTS - character.points_left)],
    ]
    sheet = card_html(character.name, sheet_lines(character))
    points = Table("Points", ["Spent on", "Points"], rows)
    return Report(_verdict(character, rulings), [sheet, points])


def _verdict(character: Character, rulings: Rulings) -> str:
    if character.rank != "player":
        magic = character.under(rulings).magic
        capped = f" Their Magic counts as {magic}." if magic != character.magic else ""
        return f"{character.name} is a foe, and may cost any number of points.{capped}"
    if problems := character.problems_under(rulings):
        return f"Not legal yet. {' '.join(problems)}"
    if character.points_left:
        left = count(character.points_left, "point")
        return f"{character.name} is legal, with {left} left to spend."
    return f"{character.name} is legal, with all {POINTS} points spent."
