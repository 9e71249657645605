"""The columns of each kind of content."""

from typing import Any

from rules.storage.sheets.kinds import cards, characters, dever, luck, one_hero
from rules.storage.sheets.sheet import Sheet

_ALL: tuple[Sheet[Any], ...] = (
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
