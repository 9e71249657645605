"""Slow work as a generator, so that a panel can show its progress and drop it part way."""

from collections.abc import Callable, Generator, Iterable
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


def gathered(items: Iterable[T], progress: Progress, every: int) -> Work[list[T]]:
    """List items that are slow to make, with a report after `every` so many."""
    done: list[T] = []
    for item in items:
        done.append(item)
        if len(done) % every == 0:
            yield progress
    return done


def under(title: str, work: Work[T]) -> Work[T]:
    """The same work, reported as one part of something larger."""
    return _retold(work, lambda p: p._replace(task=f"{title}: {p.task[0].lower()}{p.task[1:]}"))


def reported_as(progress: Progress, work: Work[T]) -> Work[T]:
    """The same work, with one piece of news in place of all its own."""
    return _retold(work, lambda _own: progress)


def at_once(result: T) -> Work[T]:
    """A result that took no waiting for."""
    yield from ()
    return result


def _retold(work: Work[T], retell: Callable[[Progress], Progress]) -> Work[T]:
    try:
        while True:
            yield retell(next(work))
    except StopIteration as stop:
        result: T = stop.value
        return result
