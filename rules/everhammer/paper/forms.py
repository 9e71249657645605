"""The controls that say whose sheet, or which deck, to print."""

from rules.everhammer import saves
from rules.everhammer.cards.decks import DECKS
from rules.everhammer.panels.roster import Cast, Key, Roster
from rules.everhammer.saves import CardSheets, CharacterSheet
from rules.widgets import controls
from rules.widgets.form import Form

_BLANK = ("Nobody: a blank sheet", "")


class CharacterSheetForm(Form[CharacterSheet]):
    def __init__(self) -> None:
        super().__init__()
        self._roster = Roster()
        Cast(self, self._roster, "sheet", lambda: [self._who.value], self._recast)
        self._who = self.watch(controls.dropdown("Whose sheet", self._options()))
        self._board = self.switchboard(saves.RULINGS, "disorders_count_as_wounds")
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
        self._decks = self.borrower(self.house(saves.DECKS))
        self.main = [self._deck]

    def value(self) -> CardSheets:
        return CardSheets(self._deck.value, self._decks.value)

    def _put(self, record: CardSheets) -> None:
        self._deck.value = record.deck
        self._decks.load(record.decks)
