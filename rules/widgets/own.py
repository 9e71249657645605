"""The public address of `rules.pages.own_content`."""

from rules.pages.own_content import *  # noqa: F403
from rules.pages.own_content import __all__  # noqa: F401
