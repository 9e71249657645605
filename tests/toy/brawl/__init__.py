"""Brawl: each round one d6 says who takes a bruise. The smallest system that joins the book."""

from rules.brawl.fight import odds, play
from rules.brawl.rulings import Rulings

__all__ = ["Rulings", "odds", "play"]
