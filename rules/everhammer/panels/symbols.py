"""Everhammer's symbols, for a player who enters real dice."""

from rules.core.dice import Dice
from rules.everhammer.called_dice import CALLS, faces_for, most
from rules.everhammer.panels.glyphs import symbol_glyph
from rules.widgets.dice_entry import Symbol, SymbolEntry


def _offered(dice: Dice) -> list[Symbol]:
    return [
        Symbol(symbol, name, plural, symbol_glyph(symbol))
        for symbol, (name, plural) in CALLS.items()
        if most(dice, symbol)
    ]


SYMBOLS = SymbolEntry(
    _offered,
    faces_for,
    "A double counts as two. Enter a hammer+ only as a hammer+, and the book then asks for its "
    "extra die. No rule cares which die a symbol was on, so the book places them on dice for you.",
)
