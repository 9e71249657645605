"""Slow work as a generator, so that a panel can show its progress and drop it part way."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    """What is being done, and how much of it is done if that is known."""

    task: str
    share: float | None = None


Work = Generator[Progress, None, T]


def finish(work: Work[T]) -> T:
    """Do it all now."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def under(title: str, work: Work[T]) -> Work[T]:
    """The same work, reported as one part of something larger."""
    try:
        while True:
            task, share = next(work)
            yield Progress(f"{title}: {task[0].lower()}{task[1:]}", share)
    except StopIteration as stop:
        result: T = stop.value
        return result
