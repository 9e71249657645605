"""The public address of `rules.pages.saves`."""

from rules.pages.saves import *  # noqa: F403
from rules.pages.saves import __all__  # noqa: F401
