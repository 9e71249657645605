"""The last row of a table that has a row for each system."""

_WORDS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), start=2))


def all_systems(systems: int) -> str:
    return f"All {_WORDS.get(systems, systems)}"
