"""The decks. Every card was written for this book; none is from either boxed game."""
