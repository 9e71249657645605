"""The advantage duel: each side rolls one d6, and the better die earns rerolls.

The rules are from the blog post "Take that, rules monster!" of 16 February 2021.
"""

from rules.duel.blows import exchange
from rules.duel.fight import play
from rules.duel.fight_odds import odds
from rules.duel.rulings import Rulings
from rules.duel.vs6 import fudge_odds, vs6_odds

__all__ = ["Rulings", "exchange", "fudge_odds", "odds", "play", "vs6_odds"]
