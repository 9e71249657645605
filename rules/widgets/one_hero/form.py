"""The controls that describe a One Hero fight."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ipywidgets import Widget

from rules.one_hero import Enemy, Tables
from rules.one_hero.fight import Setup
from rules.one_hero.ranges import REACHES
from rules.one_hero.samples import ENEMIES
from rules.storage.one_hero import ENEMIES as OWN_ENEMIES
from rules.storage.one_hero import MOST_KINDS, RULINGS, TABLES, Group, Lineup
from rules.studies.arenas.one_hero import MOST_OF_A_KIND
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.one_hero.enemy_editor import EnemyEditor
from rules.widgets.one_hero.hero_controls import HeroControls
from rules.widgets.one_hero.recruiter import Recruiter
from rules.widgets.one_hero.tables import summary
from rules.widgets.one_hero.tables_panel import TablesPanel

_TACTICS = [("Just attack", "attack"), ("Best play", "best")]
_KINDS = (*ENEMIES, Enemy("standard", 8, "1d6", name="Your own enemy"))
_SURPRISES = [("You act first", "none"), ("Uncertain", "uncertain"), ("Surprised", "surprised")]


class FightForm(Form[Setup]):
    """A hero, a count for each kind of enemy, and one editor that serves every kind."""

    def __init__(self, fight: Setup, you: str, tables: TablesPanel | None) -> None:
        super().__init__()
        self._tables_panel = tables
        if tables:
            self.stored.append(tables.house)
        self._tables = self.borrower(tables.house if tables else self.house(TABLES, Tables()))
        self._at_table = fight.at_table
        self._kinds = list(_KINDS)
        self._hero = HeroControls(you, self.watch)
        self._counts: list[Widget] = []
        self._count_box = controls.box("rb-side")
        self._line_up()
        self._recruiter = Recruiter(self.house(OWN_ENEMIES, ()), self._recruit, self._renew)
        watched = len(self._watched)
        self._editor = EnemyEditor(self.watch)
        self._editors = self._watched[watched:]
        self._editing = controls.dropdown("Enemy to change", self._menu())
        self._leader = self.watch(controls.dropdown("Their leader", self._leaders()))
        self._start = self.watch(controls.dropdown("Starting range", controls.titled(REACHES)))
        self._surprise = self.watch(controls.dropdown("Surprise", _SURPRISES))
        self._switches = self.switchboard(RULINGS)
        self._editing.observe(self._edit_another, "value")

        self._tactic = controls.dropdown("Tactic", _TACTICS)
        menus = [] if fight.at_table else [self.watch(self._tactic)]
        self.main = [
            controls.box("rb-sides", self._hero.main, self._count_box),
            self._recruiter.widget,
            self._hero.more,
            controls.fold("Change an enemy", self._editing, *self._editor.widgets),
            controls.box("rb-pairs", *menus, self._start, self._surprise, self._leader),
        ]
        self.extras = [self._switches.widget]
        self.load(fight)

    def value(self) -> Setup:
        return replace(self.record().setup(), at_table=self._at_table)

    def record(self) -> Lineup:
        self._keep_the_edit()
        return Lineup(
            self._hero.value(),
            tuple(Group(kind, slider.value) for kind, slider in self._groups()),
            self._leader.value,
            self._switches.value(),
            self._tables.value,
            self._start.value,
            self._surprise.value,
            self._tactic.value,
        )

    def settings(self) -> dict[str, str]:
        """The editor shows one kind at a time, so each kind is summed up in its place."""
        unseen = {*self._editors, *self._counts[len(self._kinds) :]}
        panel = self._tables_panel
        tables = panel.settings if panel else {}
        return (
            controls.readings(each for each in self._watched if each not in unseen)
            | {f"Each {kind.name}": summary(kind) for kind, count in self._groups() if count.value}
            | ({"Tables": "from a link"} if self._tables.borrowed else tables)
        )

    def load(self, fight: Setup) -> None:
        """Show a fight that a form such as this one could have made."""
        counts = Counter(replace(enemy, leader=False) for enemy in fight.enemies)
        kinds = self._kinds
        if [kind for kind in kinds if kind in counts] != list(counts):
            names = {kind.name for kind in counts}
            spare = [kind for kind in dict.fromkeys((*kinds, *_KINDS)) if kind.name not in names]
            kinds = [*counts, *spare][: max(len(kinds), len(counts))]
        leader = next((replace(e, leader=False) for e in fight.enemies if e.leader), None)
        lineup = Lineup(
            fight.hero,
            tuple(Group(kind, counts.pop(kind, 0)) for kind in kinds),
            kinds.index(leader) if leader else None,
            fight.rulings,
            fight.tables,
            fight.band,
            fight.surprise,
            "best" if fight.tactic == "best" and not self._at_table else "attack",
        )
        with self.one_change():
            self._put(lineup)

    def _put(self, record: Lineup) -> None:
        self._kinds = [group.enemy for group in record.groups]
        self._line_up()
        self._relabel()
        self._hero.load(record.hero)
        for slider, group in zip(self._counts, record.groups, strict=False):
            slider.value = group.count
        self._leader.value, self._tactic.value = record.leader, record.tactic
        controls.put(self._start, record.start)
        controls.put(self._surprise, record.surprise)
        self._switches.load(record.rulings)
        self._tables.load(record.tables)
        self._editor.load(self._kinds[self._editing.value])

    def _groups(self) -> Iterator[tuple[Enemy, Widget]]:
        return zip(self._kinds, self._counts, strict=False)

    def _line_up(self) -> None:
        while len(self._counts) < len(self._kinds):
            self._counts.append(self.watch(controls.slider("", 0, 0, MOST_OF_A_KIND)))
        self._count_box.children = self._counts[: len(self._kinds)]

    def _recruit(self, enemy: Enemy) -> None:
        """It takes the place of its namesake, or a new one, or else that of the least numerous."""
        namesakes = [place for place, kind in enumerate(self._kinds) if kind.name == enemy.name]
        with self.one_change():
            if not namesakes and len(self._kinds) < MOST_KINDS:
                self._kinds.append(enemy)
                self._line_up()
                place = len(self._kinds) - 1
            else:
                place = min(namesakes or range(MOST_KINDS), key=lambda n: self._counts[n].value)
            self._kinds[place] = enemy
            self._counts[place].value = self._counts[place].value + 1 if namesakes else 1
            self._editor.load(self._kinds[self._editing.value])

    def _renew(self, saved: Mapping[str, Enemy]) -> None:
        with self.one_change():
            self._kinds = [saved.get(kind.name, kind) for kind in self._kinds]
            self._editor.load(self._kinds[self._editing.value])

    def _keep_the_edit(self) -> None:
        """Store what the editor holds, and name each kind's controls after it."""
        self._kinds[self._editing.value] = self._editor.value()
        self._relabel()
        self._recruiter.compare(self._kinds)

    def _relabel(self) -> None:
        for kind, slider in self._groups():
            slider.description = f"{kind.name} ({kind.rank.title()})"
        with self.unheard():
            controls.offer(self._editing, self._menu())
            controls.offer(self._leader, self._leaders())

    def _edit_another(self, _change: object) -> None:
        if not self._paused:
            with self.one_change():
                self._editor.load(self._kinds[self._editing.value])

    def _menu(self) -> list[tuple[str, int | None]]:
        return [(kind.name, place) for place, kind in enumerate(self._kinds)]

    def _leaders(self) -> list[tuple[str, int | None]]:
        return [("Nobody", None), *self._menu()]
