"""A row of counts, packed side by side into one long integer.

One shift then moves the whole row along, one sum adds two rows, and one product convolves them,
all without a loop in Python. Each count has `width` bits, and must never outgrow them.
"""


def unpacked(row: int, width: int) -> dict[int, int]:
    """The counts that are not 0, by their place from the low end."""
    counts, mask, place = {}, (1 << width) - 1, 0
    while row:
        if count := row & mask:
            counts[place] = count
        row >>= width
        place += 1
    return counts
