"""Each job in icepool, by every method that we could find to make it quick.

Unlike the oracles in the tests, a rival knows only the fight that it is timed on, and takes any
short cut that this allows. Its module must work nothing out on import, which is not timed.
"""

from typing import Any

from icepool import Die

from benchmarks import Answer


def answer(die: Die[Any], names: dict[str, Any]) -> Answer:
    """The chance of each named outcome."""
    return {name: die.probability(outcome) for name, outcome in names.items()}
