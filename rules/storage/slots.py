"""Every slot, by name. It imports all five systems, so only whole save files use it."""

import reprlib
from typing import Any

from rules.core.errors import RulesError
from rules.dever import saves as dever
from rules.duel import saves as duel
from rules.everhammer import saves as everhammer
from rules.luck import saves as luck
from rules.one_hero import saves as one_hero
from rules.storage import bench, house, own_content, paper
from rules.storage.slot import Slot

_MODULES = (dever, luck, one_hero, everhammer, duel, bench, own_content, paper)
_BENCHES = (dever.EXPLORER, one_hero.EXPLORER, everhammer.POOL, everhammer.FIGHT, duel.EXPLORER)

SLOTS: dict[str, Slot[Any]] = {
    slot.name: slot
    for slot in (
        *(each for module in _MODULES for each in vars(module).values() if isinstance(each, Slot)),
        *(bench.tool_slot(explorer, tool) for explorer in _BENCHES for tool in bench.TOOLS),
    )
}


def slot_named(name: str) -> Slot[Any]:
    if name in SLOTS:
        return SLOTS[name]
    if (own := house.slot_for(name.removeprefix(house.PREFIX))).name == name:
        return own
    raise RulesError(
        f"It holds {reprlib.repr(name)}, which this version of the book does not know."
    )
