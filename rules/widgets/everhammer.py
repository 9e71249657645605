"""The public address of `rules.everhammer.panels`."""

from rules.everhammer.panels import *  # noqa: F403
from rules.everhammer.panels import __all__  # noqa: F401
