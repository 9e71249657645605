"""The panels of the page "On paper"."""

from collections.abc import Callable
from math import ceil
from typing import Any

from rules.core.errors import one_of
from rules.core.rulings import Switches
from rules.core.words import count, listed
from rules.dever import saves as dever_slots
from rules.dever.paper import reference as dever
from rules.duel import saves as duel_slots
from rules.duel.paper import reference as duel
from rules.everhammer import saves as everhammer_slots
from rules.everhammer.cards.decks import dealt
from rules.everhammer.paper import character, playing_cards
from rules.everhammer.paper import reference as everhammer
from rules.luck import saves as luck_slots
from rules.luck.paper import reference as luck
from rules.one_hero import Tables
from rules.one_hero import saves as one_hero_slots
from rules.one_hero.paper import reference as one_hero
from rules.storage import paper
from rules.storage.paper import CardSheets, CharacterSheet, LuckSheet, OneHeroSheet
from rules.storage.slot import Slot
from rules.widgets.markup import Html
from rules.widgets.printing.forms import CardsForm, CharacterForm, RulingsForm, TablesForm
from rules.widgets.printing.layout import switched
from rules.widgets.printing.preview import Preview, SheetPreview
from rules.widgets.ruling_controls import R

_PRINT = "Print this sheet"


def quick_reference(system: str) -> Preview[Any]:
    """One page for dever, luck, one_hero, everhammer or duel, with the reader's rulings."""
    panels: dict[str, Callable[[], Preview[Any]]] = {
        "dever": lambda: _by_rulings(dever.sheet, dever_slots.RULINGS, paper.DEVER),
        "luck": _luck,
        "one_hero": _one_hero,
        "everhammer": lambda: _by_rulings(
            everhammer.sheet, everhammer_slots.RULINGS, paper.EVERHAMMER
        ),
        "duel": lambda: _by_rulings(duel.sheet, duel_slots.RULINGS, paper.DUEL),
    }
    return panels[one_of("The system", system, list(panels))]()


def character_sheet() -> Preview[CharacterSheet]:
    """An Everhammer character sheet: blank, or for anybody on the roster."""

    def draw(asked: CharacterSheet) -> SheetPreview:
        who = asked.character
        headline = f"The sheet for {who.name}." if who else "A blank sheet, to fill in by hand."
        return SheetPreview(headline, character.sheet(who, asked.rulings))

    return Preview(CharacterForm(), paper.CHARACTER, draw, _PRINT)


def cards() -> Preview[CardSheets]:
    """Any of Everhammer's decks, to cut out."""

    def draw(asked: CardSheets) -> SheetPreview:
        deck, decks = asked.deck, asked.decks
        size, own = len(dealt(deck, decks)), len(getattr(decks, deck))
        pages = count(ceil(size / playing_cards.TO_A_PAGE), "page")
        yours = f", with {own} of your own" if own else ""
        headline = f"{deck.title()}: {count(size, 'card')} on {pages}{yours}."
        return SheetPreview(headline, playing_cards.sheet(deck, decks))

    return Preview(CardsForm(), paper.CARDS, draw, "Print this deck")


def _by_rulings(sheet: Callable[[R], Html], house: Slot[R], slot: Slot[R]) -> Preview[R]:
    def draw(rulings: R) -> SheetPreview:
        return SheetPreview(_headline(rulings), sheet(rulings))

    return Preview(RulingsForm(house), slot, draw, _PRINT)


def _luck() -> Preview[LuckSheet]:
    def draw(asked: LuckSheet) -> SheetPreview:
        own = ["your own entries"] if asked.own.entries else []
        return SheetPreview(
            _headline(asked.rulings, *own), luck.sheet(asked.rulings, asked.own.table)
        )

    form = TablesForm(LuckSheet, luck_slots.RULINGS, luck_slots.ENTRIES)
    return Preview(form, paper.LUCK, draw, _PRINT)


def _one_hero() -> Preview[OneHeroSheet]:
    def draw(asked: OneHeroSheet) -> SheetPreview:
        own = ["your own tables"] if asked.tables != Tables() else []
        return SheetPreview(
            _headline(asked.rulings, *own), one_hero.sheet(asked.rulings, asked.tables)
        )

    form = TablesForm(OneHeroSheet, one_hero_slots.RULINGS, one_hero_slots.TABLES)
    return Preview(form, paper.ONE_HERO, draw, _PRINT)


def _headline(rulings: Switches, *more: str) -> str:
    changed = switched(rulings)
    ruled = count(changed, "switched ruling") if changed else "the default rulings"
    return f"One page, with {listed([ruled, *more])}."
