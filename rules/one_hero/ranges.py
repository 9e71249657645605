"""Range bands. Each is a number of Moves from the hero."""

BANDS = ("close", "near", "far", "distant")
CLOSE, NEAR, FAR, DISTANT = range(len(BANDS))
REACHES = BANDS[:DISTANT]
"""Distant is outside the fight, so nothing reaches it and no fight starts there."""


def further(band: int) -> int:
    return min(band + 1, DISTANT)


def advance(band: int, reach: int) -> tuple[int, bool]:
    """Where an enemy stands after its move, and whether it then attacks."""
    if band - 1 <= reach:
        return min(band, reach), True
    return band - 2, False
