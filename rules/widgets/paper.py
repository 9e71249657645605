"""The public address of `rules.pages.paper`."""

from rules.pages.paper import *  # noqa: F403
from rules.pages.paper import __all__  # noqa: F401
