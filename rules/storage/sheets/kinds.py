"""The columns of each kind of content."""

from typing import Any

from rules.dever import sheets as dever
from rules.everhammer.sheets import cards, characters
from rules.luck import sheets as luck
from rules.one_hero import sheets as one_hero
from rules.storage.sheets.sheet import SheetFormat

_ALL: tuple[SheetFormat[Any], ...] = (
    dever.ENEMIES,
    one_hero.ENEMIES,
    luck.ENTRIES,
    characters.CHARACTERS,
    cards.FORTUNE,
    cards.WOUNDS,
    cards.DISORDERS,
    cards.LOCATIONS,
    cards.IMAGES,
)
SHEETS = {sheet.id: sheet for sheet in _ALL}
