"""What the brawl stores."""

from rules.brawl.fight import Setup
from rules.brawl.rulings import Rulings
from rules.storage.explorers import explorer_slot
from rules.storage.slot import Slot

RULINGS = Slot[Rulings]("brawl.rulings", "The brawl: your rulings", Rulings, shared=True)
EXPLORER = explorer_slot("brawl.explorer", "The brawl: the explorer", Setup)
PAPER = Slot[Rulings]("paper.brawl", "On paper: the brawl", Rulings)

SLOTS = (RULINGS, EXPLORER, PAPER)
