"""The Luck in the Head: test your luck before a fight, and see whom a small accident befalls.

The rule and ten entries come from the blog post of that title. The rest are this book's own.
"""

from rules.luck.content import TABLE
from rules.luck.entry import Entry
from rules.luck.own import OwnEntries
from rules.luck.rulings import Rulings
from rules.luck.run import run_of_fights
from rules.luck.scene import Scene
from rules.luck.trial import play
from rules.luck.trial_odds import odds
from rules.luck_effects.effect import Effect

__all__ = [
    "TABLE",
    "Effect",
    "Entry",
    "OwnEntries",
    "Rulings",
    "Scene",
    "odds",
    "play",
    "run_of_fights",
]
