"""The public address of `rules.duel.panels`."""

from rules.duel.panels import *  # noqa: F403
from rules.duel.panels import __all__  # noqa: F401
