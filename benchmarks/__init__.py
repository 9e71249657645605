"""What `make bench` measures. docs/performance.md has the method and the figures."""

from fractions import Fraction

Answer = dict[str, Fraction]
"""The chance of each result, by name."""
