"""A column that more than one kind of sheet has."""

from rules.storage.sheets.cells import Text
from rules.storage.sheets.sheet import Column

ENEMY_NAME = Column(
    "name", "Name", Text(), also=("enemy", "enemy name", "monster", "creature", "foe")
)
