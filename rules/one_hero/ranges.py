"""Range bands. Each is a number of Moves from the hero."""

BANDS = ("close", "near", "far", "distant")
CLOSE, NEAR, FAR, DISTANT = range(len(BANDS))
REACHES = BANDS[:DISTANT]
"""Distant is outside the fight, so nothing reaches it and no fight starts there."""


def further(band: int) -> int:
    return min(band + 1, DISTANT)
