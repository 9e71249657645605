"""What a game has said, and how it reads as lines and paragraphs."""

from collections.abc import Hashable, Iterable
from itertools import groupby
from typing import NamedTuple

from rules.core.dice import Faces
from rules.core.prompts import Roll


class LogEntry(NamedTuple):
    """A line of the log. Round 0 is whatever comes before the first round."""

    round: int
    text: str
    heading: str
    line: int = 0
    """Entries that share a line other than 0 run on."""


class Throw(NamedTuple):
    """Dice as they fell, with the line of the log that tells of them."""

    entry: LogEntry
    roll: Roll[Hashable]
    faces: Faces


def lines(log: Iterable[LogEntry]) -> list[str]:
    """What was said, a line at a time."""
    runs = groupby(enumerate(log), key=lambda pair: pair[1].line or ~pair[0])
    return [" ".join(entry.text for _, entry in run) for _, run in runs]


def paragraphs(log: Iterable[LogEntry]) -> list[tuple[str, list[str]]]:
    """Each heading of a log, with the lines under it."""
    return [
        (heading, lines(entries))
        for heading, entries in groupby(log, key=lambda entry: entry.heading)
    ]


def as_text(log: Iterable[LogEntry]) -> list[str]:
    """A line of plain text for each paragraph."""
    return [f"{heading}. {' '.join(said)}" for heading, said in paragraphs(log)]
