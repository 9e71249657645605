"""What the sheets on paper store, and so what a link to one carries."""

from dataclasses import dataclass

from rules import dever, duel, everhammer, luck, one_hero
from rules.core.errors import one_of
from rules.everhammer.cards.decks import DECKS, Decks
from rules.everhammer.saves import check_character
from rules.luck.own import OwnEntries
from rules.storage.slot import Slot


@dataclass(frozen=True)
class LuckSheet:
    rulings: luck.Rulings
    own: OwnEntries


@dataclass(frozen=True)
class OneHeroSheet:
    rulings: one_hero.Rulings
    tables: one_hero.Tables


@dataclass(frozen=True)
class CharacterSheet:
    character: everhammer.Character | None
    """None for a blank sheet."""
    rulings: everhammer.Rulings

    def __post_init__(self) -> None:
        if self.character:
            check_character(self.character)


@dataclass(frozen=True)
class CardSheets:
    deck: str
    decks: Decks

    def __post_init__(self) -> None:
        one_of("The deck", self.deck, DECKS)


DEVER = Slot[dever.Rulings]("paper.dever", "On paper: Dever", dever.Rulings)
LUCK = Slot[LuckSheet]("paper.luck", "On paper: Luck", LuckSheet)
ONE_HERO = Slot[OneHeroSheet]("paper.one_hero", "On paper: One Hero", OneHeroSheet)
EVERHAMMER = Slot[everhammer.Rulings](
    "paper.everhammer", "On paper: Everhammer", everhammer.Rulings
)
DUEL = Slot[duel.Rulings]("paper.duel", "On paper: the duel", duel.Rulings)
CHARACTER = Slot[CharacterSheet]("paper.character", "On paper: a character sheet", CharacterSheet)
CARDS = Slot[CardSheets]("paper.cards", "On paper: the cards", CardSheets)
