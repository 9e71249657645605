"""How far each switch and each house number moves one fight."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.errors import RulesError
from rules.core.work import Progress, Work, reported_as
from rules.studies.fight_adapter import F, FightAdapter, HouseNumber, gain, ruled


class Lever(NamedTuple):
    """A switch or a number, and what each other setting of it adds to the chance of success."""

    name: str
    changes: dict[str, float]

    @property
    def reach(self) -> float:
        return max(map(abs, self.changes.values()))


class Leverage(NamedTuple):
    success: float
    levers: list[Lever]
    """The largest first."""
    edge: float | None
    """What a point of edge adds, for scale, unless the hero is at the limit."""


def weigh(adapter: FightAdapter[F], fight: F) -> Work[Leverage]:
    """Change one thing at a time."""
    success = (yield from adapter.prospect(fight)).success
    house_numbers = [
        dial for dial in (*_switches(fight), *adapter.house_numbers(fight)) if dial.turns
    ]
    levers = []
    for done, dial in enumerate(house_numbers):
        progress, changes = Progress(dial.name, done / len(house_numbers)), {}
        for setting, turned in dial.turns.items():
            prospect = yield from reported_as(progress, adapter.prospect(turned))
            changes[setting] = gain(prospect.success, success)
        levers.append(Lever(dial.name, changes))
    try:
        edge = gain((yield from adapter.prospect(adapter.sharpened(fight, 1))).success, success)
    except RulesError:
        edge = None
    return Leverage(success, sorted(levers, key=lambda lever: -lever.reach), edge)


def _switches(fight: F) -> Iterator[HouseNumber[F]]:
    for switch in fight.rulings.switches():
        others = (o for o in switch.options if o.value != getattr(fight.rulings, switch.id))
        yield HouseNumber(
            switch.question, {o.label: ruled(fight, switch.id, o.value) for o in others}
        )
