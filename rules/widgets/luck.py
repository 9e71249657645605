"""The public address of `rules.luck.panels`."""

from rules.luck.panels import *  # noqa: F403
from rules.luck.panels import __all__  # noqa: F401
