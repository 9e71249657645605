"""The benchmark's output, ready to paste into the docs."""

from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *rows)]
    lines.insert(1, "|---" * len(headings) + "|")
    return "\n".join(lines)


def figure(value: float) -> str:
    """Two figures or more, and never an exponent."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f}"


def milliseconds(seconds: float) -> str:
    return f"{figure(seconds * 1000)} ms"


def megabytes(size: float) -> str:
    return f"{figure(size / 1e6)} MB"


def times(ratio: float) -> str:
    return f"{figure(ratio)}×"
