"""What the symbols mean."""

from rules.everhammer.dice import Symbols
from rules.everhammer.rulings import Rulings

SUCCESS = 1
GREAT_SUCCESS = 3


def net_hammers(symbols: Symbols, rulings: Rulings) -> int:
    """Each pair of crossed swords cancels a hammer. It can be negative."""
    return symbols.hammers + (symbols.comets if rulings.comet_succeeds else 0) - symbols.swords


def degree(net: int) -> int:
    """0, 1 or 2: the cards that an attack deals, and the fatigue that assessing cures."""
    if net >= GREAT_SUCCESS:
        return 2
    return 1 if net >= SUCCESS else 0


def standing(eagles: int, skulls: int, rulings: Rulings) -> tuple[int, int]:
    """The eagles and skulls that count. Applying this part way through a roll changes nothing."""
    if rulings.eagles_cancel_skulls:
        return max(0, eagles - skulls), max(0, skulls - eagles)
    return min(1, eagles), min(1, skulls)


def fatigue_change(eagles: int, skulls: int) -> int:
    """What the eagles and skulls that count do to the roller: -1, 0 or +1."""
    return (1 if skulls else 0) - (1 if eagles else 0)
