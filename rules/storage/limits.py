"""How much a file, a link or a game may hold."""

MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_ROWS = 5_000
MAX_LINK_LETTERS = 64_000
MAX_NESTING = 32
MAX_STEPS = 10_000
"""Rolls and choices in a game, with those of the fights that it follows on from."""
MAX_FIGHTS = 100
MAX_SET_ASIDE = 10
"""Versions of one panel that links have pushed aside."""
