"""Measuring one call in a process of its own, so that every cache is cold."""

import gc
import resource
import sys
import time
import tracemalloc
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Run(NamedTuple, Generic[T]):
    result: T
    seconds: float
    """Of CPU time, once the imports are done."""
    process_bytes: int
    """The most that the whole process held."""


def in_a_fresh_process(function: Callable[..., T], *arguments: object) -> T:
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def timed(function: Callable[..., T], *arguments: object) -> Run[T]:
    return in_a_fresh_process(_timed, function, arguments)


def allocated(function: Callable[..., object], *arguments: object) -> int:
    """The most bytes that the call itself held. Tracing slows it, so it is not timed."""
    return in_a_fresh_process(_allocated, function, arguments)


def _timed(function: Callable[..., T], arguments: tuple[object, ...]) -> Run[T]:
    gc.collect()  # Or else the call might pay to clear up after the imports.
    start = time.process_time()
    result = function(*arguments)
    seconds = time.process_time() - start
    return Run(result, seconds, _peak_resident())


def _allocated(function: Callable[..., object], arguments: tuple[object, ...]) -> int:
    tracemalloc.start()
    function(*arguments)
    return tracemalloc.get_traced_memory()[1]


def _peak_resident() -> int:
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # On Linux, ru_maxrss starts from the parent's.
    kibibytes = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return int(kibibytes) * 1024
