"""The public address of `rules.pages.reference`."""

from rules.pages.reference import *  # noqa: F403
from rules.pages.reference import __all__  # noqa: F401
