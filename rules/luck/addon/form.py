"""The controls that describe a test of luck."""

from typing import NamedTuple

from rules.luck import Rulings, Scene, ways
from rules.luck.grammar import ANY_FOE
from rules.luck.own import OwnEntries
from rules.luck.rulings import TEST
from rules.luck.saves import ENTRIES, RULINGS, TOP_DIE, TOP_SCORE, TestRecord
from rules.luck.trial import Setup
from rules.widgets import controls
from rules.widgets.fields import Fields, Watch
from rules.widgets.form import Form
from rules.widgets.inputs import Inputs
from rules.widgets.ruling_controls import RulingControls
from rules.widgets.saving.override import Override
from rules.widgets.saving.shared_setting import SharedSetting

_UNSAID = ("Either", None)


class LuckSettings(NamedTuple):
    """What a test uses of the reader's own."""

    rulings: SharedSetting[Rulings]
    entries: SharedSetting[OwnEntries]

    @classmethod
    def of(cls, inputs: Inputs) -> "LuckSettings":
        return cls(inputs.use(RULINGS), inputs.use(ENTRIES))


class _SceneControls:
    """Folded away, under a title that says what has been ruled."""

    def __init__(self, watch: Watch) -> None:
        kinds = [("A person", "person"), ("A beast", "beast"), ("Undead or a construct", "thing")]
        self._fields = Fields(
            watch,
            indoors=controls.dropdown("Place", [_UNSAID, ("Indoors", True), ("Outdoors", False)]),
            dark=controls.dropdown("Light", [_UNSAID, ("Daylight", False), ("Dark", True)]),
            foe_kind=controls.dropdown("Your opponent is", kinds),
            foe_unarmed=controls.checkbox("Opponent is unarmed"),
            foe_unarmoured=controls.checkbox("Opponent has no armour"),
            unarmed=controls.checkbox("You are unarmed"),
            unarmoured=controls.checkbox("You have no armour"),
        )
        for control in self._fields.values():
            control.observe(self._retitle, "value")
        place, light, kind, *ticks = self._fields.values()
        self.widget = controls.fold(
            "", controls.box("rb-pairs", place, light), kind, controls.box("rb-sides", *ticks)
        )
        self._retitle()

    def value(self) -> Scene:
        return Scene(**self._fields.read())

    def load(self, scene: Scene) -> None:
        self._fields.load(scene)

    def _retitle(self, _change: object = None) -> None:
        said = [
            getattr(control, "label", control.description).lower()
            for field, control in self._fields.items()
            if control.value != getattr(Scene(), field)
        ]
        self.widget.titles = [f"The scene: {', '.join(said) or 'not described'}"]


class TrialForm(Form[Setup]):
    """The way to test, the scene and the table.

    One that `rolls` asks for the die, which the odds do not need. One that `charts_ways` always
    asks for LUCK. An `addon` is in another system's panel, whose hero may have a LUCK of their own.
    """

    def __init__(
        self,
        parent: Inputs | None = None,
        settings: LuckSettings | None = None,
        *,
        rolls: bool = False,
        names_foe: bool = False,
        charts_ways: bool = False,
        addon: bool = False,
    ) -> None:
        super().__init__(parent)
        settings = settings or LuckSettings.of(self)
        self._entries = Override(self, settings.entries)
        self._rolls, self._charts_ways = rolls, charts_ways
        self._test = controls.dropdown("Way to test", [(o.label, o.value) for o in TEST.options])
        self._die = controls.slider("Sides on your die", ways.USUAL_DIE, 2, TOP_DIE)
        score_label = "LUCK for this test only" if addon else "Your LUCK"
        self.score = controls.slider(score_label, ways.USUAL_SCORE, 0, TOP_SCORE)
        self._foe = controls.text("One opponent's name")
        self._foe.placeholder = ANY_FOE
        self._switches = RulingControls(self, settings.rulings, "original_ten", test=self._test)
        for control in (self._die, self.score, self._foe):
            self.watch(control)
        self._scene = _SceneControls(self.watch)

        first = [self._foe, self._test] if names_foe else [self._test]
        self.main = [controls.box("rb-sides", *first, self._die, self.score)]
        self.extras = [self._scene.widget, self._switches.widget]
        self._show_sliders()
        self._test.observe(self._show_sliders, "value")

    def value(self) -> Setup:
        return self.record().setup()

    def record(self) -> TestRecord:
        return TestRecord(
            scene=self._scene.value(),
            rulings=self._switches.value(),
            die=self._die.value,
            score=self.score.value,
            foe=self._foe.value.strip() or ANY_FOE,
            own=self._entries.value,
        )

    def settings(self) -> dict[str, str]:
        own = self._entries.value
        entries = f"{len(own.entries)}{', alone' if own.alone else ''}"
        return super().settings() | {"Entries of your own": entries}

    def _put(self, record: TestRecord) -> None:
        self._scene.load(record.scene)
        self._switches.load(record.rulings)
        self._entries.load(record.own)
        self._die.value, self.score.value = record.die, record.score
        self._foe.value = "" if record.foe == ANY_FOE else record.foe

    def _show_sliders(self, _change: object = None) -> None:
        controls.show(self._die, self._test.value == "any_die" and self._rolls)
        controls.show(self.score, self._test.value in ways.WITH_SCORE or self._charts_ways)
