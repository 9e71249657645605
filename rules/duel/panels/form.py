"""The controls that describe a duel."""

from collections.abc import Sequence

from rules.duel.bench import TOP_WOUNDS
from rules.duel.blows import ADVANTAGES
from rules.duel.fight import USUAL_WOUNDS, Setup
from rules.duel.saves import EXPLORER, PLAY, RULINGS, DuelRecord
from rules.duel.sides import NAMES, SIDES, Hand
from rules.widgets import controls
from rules.widgets.bench_link import PlayPage
from rules.widgets.form import Form
from rules.widgets.ruling_controls import RulingControls

TACTIC_LABELS = {
    "best": "Best play",
    "rule_of_thumb": "The rule of thumb",
    "reroll_miss": "Reroll my own miss",
    "never_reroll": "Never reroll",
}
PLAY_PAGE = PlayPage(EXPLORER, PLAY)


def advantage_label(advantage: int) -> str:
    holder = NAMES[Hand(advantage).holder].capitalize()
    return f"{holder} +{abs(advantage)}" if advantage else "Nobody"


class DuelForm(Form[Setup]):
    """Each side's wounds and who plays it, the starting Advantage, and the switches.

    `wounds` and `tactic` are the controls' names, with {} for the side. They differ from panel
    to panel, so that somebody who cannot see the page can tell the panels apart.
    """

    def __init__(
        self,
        wounds: str,
        tactic: str,
        tactics: Sequence[tuple[str, str | None]],
        first_tactics: tuple[int, int] = (0, 0),
    ) -> None:
        super().__init__()
        names = [name.capitalize() for name in NAMES.values()]
        self._wounds = [
            self.watch(controls.slider(wounds.format(name), USUAL_WOUNDS, 1, TOP_WOUNDS))
            for name in names
        ]
        self._tactics = [
            self.watch(controls.dropdown(tactic.format(name), tactics, index))
            for name, index in zip(names, first_tactics, strict=True)
        ]
        starts = [(advantage_label(each), each) for each in reversed(ADVANTAGES)]
        self._advantage = self.watch(
            controls.dropdown("Starting Advantage", starts, ADVANTAGES.index(0))
        )
        self._switches = RulingControls(self, RULINGS)
        sides = zip(self._wounds, self._tactics, strict=True)
        self.main = [
            controls.box(
                "rb-sides",
                *(controls.box("rb-side", *side) for side in sides),
                controls.box("rb-side", self._advantage),
            )
        ]
        self.extras = [self._switches.widget]

    def value(self) -> Setup:
        return self.record().setup()

    def record(self) -> DuelRecord:
        attacker, defender = (slider.value for slider in self._wounds)
        tactics = (menu.value for menu in self._tactics)
        return DuelRecord(
            attacker, defender, self._advantage.value, self._switches.value(), *tactics
        )

    def _put(self, record: DuelRecord) -> None:
        self.load(setup := record.setup())
        for menu, side in zip(self._tactics, SIDES, strict=True):
            controls.put(menu, setup.tactic(side))

    def load(self, setup: Setup) -> None:
        """Take up a duel. A side that a person plays stays theirs."""
        with self.editing():
            for slider, wounds in zip(self._wounds, setup.start.wounds, strict=True):
                slider.value = wounds
            for menu, side in zip(self._tactics, SIDES, strict=True):
                if menu.value and (tactic := setup.tactic(side)):
                    menu.value = tactic
            self._advantage.value = setup.advantage
            self._switches.load(setup.rulings)
