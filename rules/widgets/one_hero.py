"""The public address of `rules.one_hero.panels`."""

from rules.one_hero.panels import *  # noqa: F403
from rules.one_hero.panels import __all__  # noqa: F401
