"""How time and memory grow, up to ten times the usual size."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks import Answer, jobs
from benchmarks.fresh import allocated, timed
from benchmarks.markdown import megabytes, milliseconds, table, times

SCALES = (1, 3, 10)
HEATS = 3


class Series(NamedTuple):
    name: str
    usual: int
    job: Callable[[int], Answer]
    dimensions: int
    """The number of states goes as this power of the size."""


class _Measurement(NamedTuple):
    size: int
    seconds: float
    allocated: int
    process_bytes: int
    bits: int
    """The length of the answer's longest denominator."""


SERIES = (
    Series("Dever, STAMINA each", 24, jobs.even_dever_fight, 2),
    Series("One Hero, Mira's HP", 12, jobs.one_hero_fight, 1),
    Series("Everhammer, dice", 10, jobs.mixed_pool, 2),
    Series("Duel with best play, wounds a side", 3, jobs.best_duel, 2),
)


def measure() -> str:
    sizes, steps = [], []
    for series in SERIES:
        *smaller, top = runs = _measured(series)
        sizes += [
            [
                "" if place else series.name,
                run.size,
                f"{run.bits:,} bits",
                milliseconds(run.seconds),
                megabytes(run.allocated),
                megabytes(run.process_bytes),
            ]
            for place, run in enumerate(runs)
        ]
        steps += [
            ["" if place else series.name, *_step(series, run, top)]
            for place, run in enumerate(smaller)
        ]
    return "\n\n".join(
        [
            table(["Job", "Size", "Fractions", "Time", "Allocated", "Whole process"], sizes),
            table(["Job", "Step", "States × bits", "Time", "Allocated"], steps),
        ]
    )


def _measured(series: Series) -> list[_Measurement]:
    sizes = [series.usual * scale for scale in SCALES]
    heats = [[timed(series.job, size) for size in sizes] for _ in range(HEATS)]
    return [
        _Measurement(
            size,
            min(run.seconds for run in runs),
            allocated(series.job, size),
            max(run.process_bytes for run in runs),
            max(chance.denominator.bit_length() for chance in runs[0].result.values()),
        )
        for size, *runs in zip(sizes, *heats, strict=True)
    ]


def _step(series: Series, low: _Measurement, high: _Measurement) -> list[str]:
    required = (high.size / low.size) ** series.dimensions * high.bits / low.bits
    time, memory = high.seconds / low.seconds, high.allocated / low.allocated
    return [f"{low.size} to {high.size}", *map(times, (required, time, memory))]
