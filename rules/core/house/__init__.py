"""What a reader's own system needs, and the book's systems do not.

Its code has not been tested, may loop inside a phase, and may change between one call and the next.
So every step is checked, all work has a budget, and nothing is kept from one solve to the next.
"""
