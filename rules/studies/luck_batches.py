"""Solving a fight under many luck effects at once."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from rules.core.work import Progress, Work, reported_as
from rules.luck_effects.schedule import LuckSchedule
from rules.studies.fight_adapter import F


def by_lasting_luck(
    fights: Sequence[F],
    schedule_in: Callable[[F], LuckSchedule],
    together: Callable[[list[F]], Work[list[float]]],
) -> Work[dict[F, float]]:
    """Fights whose luck ends alike are one fight after a few rounds, so solve them `together`."""
    groups: defaultdict[LuckSchedule, list[F]] = defaultdict(list)
    for fight in dict.fromkeys(fights):
        groups[schedule_in(fight).lasting].append(fight)
    found: dict[F, float] = {}
    for done, alike in enumerate(groups.values()):
        progress = Progress("Trying every entry on the table", done / len(groups))
        yield progress
        chances = yield from reported_as(progress, together(alike))
        found.update(zip(alike, chances, strict=True))
    return found
