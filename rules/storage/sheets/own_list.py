"""Where each kind of content is kept, and which panels use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from rules.dever import saves as dever
from rules.everhammer import READY
from rules.everhammer import saves as everhammer
from rules.everhammer.cards.decks import DECKS, FEWEST, Decks, dealt, name_of
from rules.everhammer.character import with_ids
from rules.luck import saves as luck
from rules.luck.own import FEWEST_ALONE, OwnEntries
from rules.one_hero import saves as one_hero
from rules.storage.sheets import kinds
from rules.storage.sheets.sheet import SheetFormat
from rules.widgets.saving.shared_setting import SharedSetting

Uses = dict[str, tuple[str, str]]
"""The page and the section of each panel, by what to call it."""

_TRACKER = {"the fight tracker": ("everhammer", "run-a-fight")}
_BUILDER = {"the character builder": ("everhammer", "make-a-character")}


@dataclass(frozen=True)
class OwnList:
    """A list that is all that its house holds."""

    sheet: SheetFormat[Any]
    house: SharedSetting[Any]
    uses: Uses
    fewest_alone: int | None = None
    """How many it needs to stand in for the book's, if it can."""

    @property
    def items(self) -> tuple[Any, ...]:
        return tuple(self.house.value)

    @property
    def alone(self) -> bool:
        return False

    def holding(self, items: Sequence[Any], *, alone: bool) -> object:  # noqa: ARG002
        """What its house would hold."""
        return tuple(items)

    def in_the_book(self, item: Any) -> bool:  # noqa: ANN401, ARG002
        """Whether the book has one of its own, which this would stand in for."""
        return False


class _Characters(OwnList):
    def holding(self, items: Sequence[Any], *, alone: bool) -> object:  # noqa: ARG002
        return with_ids(items)

    def in_the_book(self, item: Any) -> bool:  # noqa: ANN401
        return item.name in READY


class _Entries(OwnList):
    @property
    def items(self) -> tuple[Any, ...]:
        return tuple(self.house.value.entries)

    @property
    def alone(self) -> bool:
        return bool(self.house.value.alone)

    def holding(self, items: Sequence[Any], *, alone: bool) -> object:
        return OwnEntries(tuple(items), alone)


class _Deck(OwnList):
    @property
    def items(self) -> tuple[Any, ...]:
        return tuple(getattr(self.house.value, self.sheet.id))

    @property
    def alone(self) -> bool:
        return self.sheet.id in self.house.value.alone

    def holding(self, items: Sequence[Any], *, alone: bool) -> object:
        deck, decks = self.sheet.id, self.house.value
        standing = [each for each in decks.alone if each != deck] + [deck] * alone
        return replace(decks, **{deck: items}, alone=standing)

    def in_the_book(self, item: Any) -> bool:  # noqa: ANN401
        return not self.alone and name_of(item).casefold() in _books_cards(self.sheet.id)


@cache
def _books_cards(deck: str) -> set[str]:
    return {name_of(card).casefold() for card in dealt(deck, Decks())}


def shelves() -> dict[str, OwnList]:
    """Every kind, by its sheet's id."""
    decks = SharedSetting(everhammer.DECKS, Decks())
    deck_uses = {
        "fortune": {"the pool builder": ("everhammer", "build-a-pool"), **_BUILDER, **_TRACKER},
        "images": _BUILDER,
    }
    made = (
        OwnList(kinds.dever.ENEMIES, SharedSetting(dever.ENEMIES, ()), _odds_and_play("dever")),
        OwnList(
            kinds.one_hero.ENEMIES, SharedSetting(one_hero.ENEMIES, ()), _odds_and_play("one-hero")
        ),
        _Entries(
            kinds.luck.ENTRIES,
            SharedSetting(luck.ENTRIES, OwnEntries()),
            {
                "the test of luck": ("luck", "test-your-luck"),
                "its odds": ("luck", "explore-the-odds"),
                "the table": ("luck", "the-table-of-luck"),
            },
            FEWEST_ALONE,
        ),
        _Characters(
            kinds.characters.CHARACTERS,
            SharedSetting(everhammer.ROSTER, ()),
            {"the odds of one on one": ("everhammer", "one-on-one"), **_TRACKER},
        ),
        *(_Deck(kinds.SHEETS[d], decks, deck_uses.get(d, _TRACKER), FEWEST[d]) for d in DECKS),
    )
    return {shelf.sheet.id: shelf for shelf in made}


def _odds_and_play(page: str) -> Uses:
    return {"the explorer": (page, "explore-the-odds"), "the play panel": (page, "play-a-fight")}
