"""The GM's form: change a fighter's scores, add or remove one, or rest."""

from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import HTML, Widget

from rules.play.adapter import Combatant, Rest, Score
from rules.play.fight import LiveFight
from rules.storage.codec import encode
from rules.storage.play import Edit
from rules.widgets import controls
from rules.widgets.inputs import Inputs
from rules.widgets.markup import tag
from rules.widgets.play.commands import Subject
from rules.widgets.search_picker import SearchPicker

_HINT = "Any number can be dice, such as 2d6+3. Undo takes a change back."


class ChangeView:
    """Its controls are made when it is first opened, and follow the fight only while it is open."""

    def __init__(
        self, newcomers: Callable[[], Sequence[Any]], make: Callable[[Edit], object]
    ) -> None:
        """`newcomers` are those who could join a fight. The plain ones come first."""
        self._newcomers, self._make = newcomers, make
        self._inputs = Inputs()
        self._made: dict[tuple[int, tuple[str, ...]], Widget] = {}
        self._scores: Sequence[Score] = ()
        self._newcomer: Any = None
        self._picked: Any = None
        self.widget = controls.box("rb-stack")

    def show(self, fight: LiveFight, subject: Subject | None = None) -> None:
        if not self.widget.children:
            self._build()
        adapter, game, self._fight = fight.adapter, fight.game, fight
        self._fighters = {each.key: each for each in adapter.combatants(game)}
        self._rests = {each.id: each for each in adapter.rests(game)} if fight.can_rest else {}
        options = [
            *((f"Change {each.name}", ("change", key)) for key, each in self._fighters.items()),
            *((label, ("add", str(place))) for place, label in enumerate(adapter.ways_in)),
            *((each.label, ("rest", key)) for key, each in self._rests.items()),
        ]
        with self._inputs.quietly():
            controls.offer(self._subject, options)
            if subject in [value for _, value in options]:
                self._subject.value = subject
        self._fill()

    def _build(self) -> None:
        self._subject = controls.dropdown("What to do", [("", None)])
        self._inputs.listen(self._subject, self._fill)
        self._search = SearchPicker("Who joins?", self._pick)
        self._name = controls.text("Their name")
        self._joining = controls.box("rb-stack", self._search, self._name)
        self._numbers = controls.box("rb-numbers")
        self._hint = HTML(tag("p", _HINT, class_="rb-hint"))
        self._apply = controls.button("", self._submit, primary=True)
        self._remove = controls.button("Take out of the fight", self._take_out)
        buttons = controls.box("rb-row", self._apply, self._remove)
        self.widget.children = self._subject, self._joining, self._numbers, buttons, self._hint

    def _fill(self) -> None:
        kind, key = self._subject.value
        subject: Combatant | Rest | None = None
        if kind == "add":
            self._search.names = list(dict.fromkeys(each.name for each in self._named()))
            self._newcomer = self._picked or self._newcomers()[int(key)]
            self._name.value = self._newcomer.name
            self._scores = self._fight.adapter.scores_of(self._newcomer)
            self._apply.description = "Add to the fight"
        else:
            subject = self._fighters[key] if kind == "change" else self._rests[key]
            self._scores = subject.scores
            self._apply.description = subject.label if isinstance(subject, Rest) else "Change it"
        self._numbers.children = [self._box(*each) for each in enumerate(self._scores)]
        controls.show(self._joining, kind == "add")
        controls.show(self._hint, self._scores)
        controls.show(self._remove, isinstance(subject, Combatant) and subject.can_leave)

    def _box(self, place: int, score: Score) -> Widget:
        if (key := (place, score.names)) not in self._made:
            options = [(name, str(number)) for number, name in enumerate(score.names)]
            self._made[key] = controls.dropdown("", options) if options else controls.text("")
        box = self._made[key]
        box.description, box.value = score.label, str(score.value)
        return box

    def _named(self) -> Sequence[Any]:
        return self._newcomers()[len(self._fight.adapter.ways_in) :]

    def _pick(self, name: str) -> None:
        self._picked = next((each for each in self._named() if each.name == name), None)
        self._fill()

    def _submit(self) -> None:
        kind, key = self._subject.value
        boxes = zip(self._scores, self._numbers.children, strict=True)
        typed = {score.id: box.value for score, box in boxes if box.value != str(score.value)}
        if kind == "add":
            self._make(Edit(kind, "", self._name.value, typed, encode(self._newcomer)))
        else:
            self._make(Edit(kind, key, scores=typed))

    def _take_out(self) -> None:
        self._make(Edit("remove", self._subject.value[1]))
