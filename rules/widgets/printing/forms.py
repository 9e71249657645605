"""The controls that say what goes on a sheet."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rules.everhammer import saves as everhammer
from rules.everhammer.cards.decks import DECKS, Decks
from rules.everhammer.panels.roster import Cast, Key, Roster
from rules.storage.paper import CardSheets, CharacterSheet
from rules.storage.slot import Slot, V
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.ruling_controls import R

T = TypeVar("T")

_BLANK = ("Nobody: a blank sheet", "")


class RulingsForm(Form[R]):
    def __init__(self, rulings: Slot[R]) -> None:
        super().__init__()
        self._board = self.switchboard(rulings)
        self.main = [self._board.widget]

    def value(self) -> R:
        return self._board.value()

    def _put(self, record: R) -> None:
        self._board.load(record)


class TablesForm(Form[T], Generic[T, R, V]):
    """Rulings, and tables that are changed on another page. A record has the two, in order."""

    def __init__(self, record: Callable[[R, V], T], rulings: Slot[R], tables: Slot[V]) -> None:
        super().__init__()
        self._record = record
        self._board = self.switchboard(rulings)
        self._tables = self.borrower(self.house(tables, tables.kind()))
        self.main = [self._board.widget]

    def value(self) -> T:
        return self._record(self._board.value(), self._tables.value)

    def _put(self, record: T) -> None:
        rulings, tables = vars(record).values()
        self._board.load(rulings)
        self._tables.load(tables)


class CharacterForm(Form[CharacterSheet]):
    def __init__(self) -> None:
        super().__init__()
        self._roster = Roster()
        Cast(self, self._roster, "sheet", lambda: [self._who.value], self._recast)
        self._who = self.watch(controls.dropdown("Whose sheet", self._options()))
        self._board = self.switchboard(everhammer.RULINGS, "disorders_count_as_wounds")
        self._roster.follow(self._relist)
        self.main = [self._who, self._board.widget]

    def value(self) -> CharacterSheet:
        return CharacterSheet(self._roster.characters.get(self._who.value), self._board.value())

    def _put(self, record: CharacterSheet) -> None:
        self._who.value = self._roster.welcome(record.character) if record.character else ""
        self._board.load(record.rulings)

    def _recast(self, _guest: Key, own: Key | None) -> None:
        self._who.value = own or ""

    def _options(self) -> list[tuple[str, Key]]:
        return [_BLANK, *self._roster.menu()]

    def _relist(self) -> None:
        with self.one_change():
            controls.offer(self._who, self._options())


class CardsForm(Form[CardSheets]):
    def __init__(self) -> None:
        super().__init__()
        self._deck = self.watch(controls.dropdown("Deck", controls.titled(DECKS)))
        self._decks = self.borrower(self.house(everhammer.DECKS, Decks()))
        self.main = [self._deck]

    def value(self) -> CardSheets:
        return CardSheets(self._deck.value, self._decks.value)

    def _put(self, record: CardSheets) -> None:
        self._deck.value = record.deck
        self._decks.load(record.decks)
