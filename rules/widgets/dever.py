"""The public address of `rules.dever.panels`."""

from rules.dever.panels import *  # noqa: F403
from rules.dever.panels import __all__  # noqa: F401
