"""How time and memory grow, up to ten times the usual size."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks import Answer, jobs
from benchmarks.fresh import allocated, timed
from benchmarks.markdown import megabytes, milliseconds, table, times, verdict

MOST_BYTES = 500e6
SCALES = (1, 3, 10)
HEATS = 3


class Ladder(NamedTuple):
    name: str
    usual: int
    job: Callable[[int], Answer]
    dimensions: int
    """The number of states goes as this power of the size."""


class _Rung(NamedTuple):
    size: int
    seconds: float
    allocated: int
    process_bytes: int
    bits: int
    """The length of the answer's longest denominator."""


LADDERS = (
    Ladder("Dever, STAMINA each", 24, jobs.even_dever_fight, 2),
    Ladder("One Hero, Mira's HP", 12, jobs.one_hero_fight, 1),
    Ladder("Everhammer, dice", 10, jobs.mixed_pool, 2),
    Ladder("Duel with best play, wounds a side", 3, jobs.best_duel, 2),
)


def measure() -> str:
    sizes, steps = [], []
    for ladder in LADDERS:
        *smaller, top = rungs = _climbed(ladder)
        sizes += [
            [
                "" if place else ladder.name,
                rung.size,
                f"{rung.bits:,} bits",
                milliseconds(rung.seconds),
                megabytes(rung.allocated),
                megabytes(rung.process_bytes),
                verdict(rung.process_bytes < MOST_BYTES),
            ]
            for place, rung in enumerate(rungs)
        ]
        steps += [
            ["" if place else ladder.name, *_step(ladder, rung, top)]
            for place, rung in enumerate(smaller)
        ]
    limit = f"Under {megabytes(MOST_BYTES)}"
    return "\n\n".join(
        [
            table(["Job", "Size", "Fractions", "Time", "Allocated", "Whole process", limit], sizes),
            table(["Job", "Step", "States × bits", "Time", "Allocated", "No faster"], steps),
        ]
    )


def _climbed(ladder: Ladder) -> list[_Rung]:
    sizes = [ladder.usual * scale for scale in SCALES]
    heats = [[timed(ladder.job, size) for size in sizes] for _ in range(HEATS)]
    return [
        _Rung(
            size,
            min(run.seconds for run in runs),
            allocated(ladder.job, size),
            max(run.process_bytes for run in runs),
            max(chance.denominator.bit_length() for chance in runs[0].result.values()),
        )
        for size, *runs in zip(sizes, *heats, strict=True)
    ]


def _step(ladder: Ladder, low: _Rung, high: _Rung) -> list[str]:
    required = (high.size / low.size) ** ladder.dimensions * high.bits / low.bits
    time, memory = high.seconds / low.seconds, high.allocated / low.allocated
    ratios = map(times, (required, time, memory))
    return [f"{low.size} to {high.size}", *ratios, verdict(max(time, memory) <= required)]
