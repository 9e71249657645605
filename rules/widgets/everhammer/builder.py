"""The character builder."""

from functools import partial

from rules.core.words import count
from rules.everhammer import Character
from rules.everhammer.character import POINTS, POWER_POINTS
from rules.storage.everhammer import BUILDER
from rules.widgets import controls
from rules.widgets.custom import Announcement
from rules.widgets.everhammer.cards import card_html
from rules.widgets.everhammer.character_form import CharacterForm
from rules.widgets.everhammer.roster import Roster
from rules.widgets.everhammer.sheet import sheet_lines
from rules.widgets.explorer import Explorer
from rules.widgets.panel import problem_line
from rules.widgets.report import Report
from rules.widgets.table import Table


class CharacterBuilder(Explorer[Character]):
    """An explorer of one character, who can be added to the roster or copied from it."""

    def __init__(self, roster: Roster) -> None:
        form = CharacterForm()
        form.stored.append(roster.house)
        super().__init__(form, _report, None)
        self._roster = roster
        self._added = Announcement(role="log", css_class="rb-verdict")
        problem = problem_line()
        add = controls.button(
            "Add to the roster", partial(self._attempt, self._add, problem), primary=True
        )

        model = controls.dropdown("Character", roster.options())
        roster.follow(lambda: controls.offer(model, roster.options()))
        copy = controls.button("Copy into the builder", lambda: form.load(roster[model.value]))
        trim, *others = self.children
        self.children = (
            trim,
            controls.fold("Start from somebody on the roster", model, copy),
            *others,
            controls.box("rb-row", add),
            problem,
            self._added,
        )
        self._keep_form(form, BUILDER, self._exploring, self._explore)

    def _refresh(self) -> None:
        self._added.text = ""
        super()._refresh()

    def _add(self) -> None:
        character = self.setup
        done = "is updated on" if character.name in self._roster else "is now on"
        self._roster.add(character)
        self._added.text = (
            f"{character.name} {done} the roster. Pick them in the pool builder, the tracker or "
            "either odds panel."
        )


def character_builder(roster: Roster | None = None) -> Explorer[Character]:
    """Make a character or a foe, and hand it to the panels that share the roster."""
    return CharacterBuilder(roster or Roster())


def _report(character: Character) -> Report:
    rows = [
        ["Elements", str(character.element_points)],
        [f"Powers (at most {POWER_POINTS})", str(character.power_points)],
        ["Magic", str(character.magic)],
        [f"In all (at most {POINTS})", str(POINTS - character.points_left)],
    ]
    sheet = card_html(character.name, sheet_lines(character))
    return Report(_verdict(character), [sheet, Table("Points", ["Spent on", "Points"], rows)])


def _verdict(character: Character) -> str:
    if character.rank != "player":
        return f"{character.name} is a foe, and may cost any number of points."
    if character.problems:
        return f"Not legal yet. {' '.join(character.problems)}"
    if character.points_left:
        left = count(character.points_left, "point")
        return f"{character.name} is legal, with {left} left to spend."
    return f"{character.name} is legal, with all {POINTS} points spent."
