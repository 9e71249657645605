"""What the advantage duel stores."""

from dataclasses import dataclass

from rules.core.errors import whole_number
from rules.duel import campaign, luck_adapter
from rules.duel.bench import TOP_WOUNDS
from rules.duel.fight import Setup
from rules.duel.rulings import Rulings
from rules.play.slot import PlaySlot
from rules.storage.bench import tool_slots
from rules.storage.explorers import explorer_slot
from rules.storage.play import PlaySave
from rules.storage.slot import Slot

TOP_MODIFIER = 5
TOP_TARGET = 8


@dataclass(frozen=True)
class DuelRecord:
    attacker_wounds: int
    defender_wounds: int
    advantage: int
    rulings: Rulings
    attacker_tactic: str | None
    defender_tactic: str | None

    def __post_init__(self) -> None:
        whole_number("Attacker wounds", self.attacker_wounds, 1, TOP_WOUNDS)
        whole_number("Defender wounds", self.defender_wounds, 1, TOP_WOUNDS)
        self.setup()

    def setup(self) -> Setup:
        return Setup(**vars(self))


@dataclass(frozen=True)
class Attempt:
    """What is added to a VS6 roll, and the result that it must reach."""

    modifier: int
    target: int

    def __post_init__(self) -> None:
        whole_number("The modifier", self.modifier, -TOP_MODIFIER, TOP_MODIFIER)
        whole_number("The result needed", self.target, -TOP_TARGET, TOP_TARGET)


RULINGS = Slot[Rulings]("duel.rulings", "The duel: your rulings", Rulings, shared=True)
EXPLORER = explorer_slot("duel.explorer", "The duel: the explorer", DuelRecord)
VS6 = explorer_slot("duel.vs6", "The duel: VS6", Attempt)
PLAY = PlaySlot[DuelRecord](
    "duel.play",
    "The duel: your matches",
    PlaySave[DuelRecord],
    luck_adapter=luck_adapter.ADAPTER,
    adapter=campaign.ADAPTER,
)
PAPER = Slot[Rulings]("paper.duel", "On paper: the duel", Rulings)

SLOTS = (RULINGS, EXPLORER, VS6, PLAY, PAPER, *tool_slots(EXPLORER))
