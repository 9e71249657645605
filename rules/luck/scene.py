"""Where the fight is and who is in it, so far as that can make nonsense of an entry."""

from dataclasses import dataclass
from typing import Literal

from rules.core.errors import one_of

NEEDS = {
    "outdoors": "the open air",
    "indoors": "a roof",
    "light": "daylight",
    "dark": "darkness",
    "living": "a living body",
    "person": "a person",
    "weapon": "a weapon",
    "armour": "armour",
}
"""What an entry may need. The last four are asked of the fighter that it falls on."""

OPPOSITES = (("outdoors", "indoors"), ("light", "dark"))


@dataclass(frozen=True, kw_only=True)
class Scene:
    """What the reader says in advance, to rule out entries. By default nothing is ruled out.

    Args:
        indoors: Whether the fight is under a roof, or None to leave it unsaid.
        dark: Whether it is dark, or None to leave it unsaid.
        unarmed: Whether you have no weapon.
        unarmoured: Whether you have no armour.
        foe_unarmed: Whether your opponent has no weapon.
        foe_unarmoured: Whether your opponent has no armour.
        foe_kind: A "person"; a "beast", with no weapon or armour; or a "thing", which is not alive.
    """

    indoors: bool | None = None
    dark: bool | None = None
    unarmed: bool = False
    unarmoured: bool = False
    foe_unarmed: bool = False
    foe_unarmoured: bool = False
    foe_kind: Literal["person", "beast", "thing"] = "person"

    def __post_init__(self) -> None:
        for field in ("indoors", "dark"):
            one_of(field, getattr(self, field), (True, False, None))
        for field in ("unarmed", "unarmoured", "foe_unarmed", "foe_unarmoured"):
            one_of(field, getattr(self, field), (True, False))
        one_of("foe_kind", self.foe_kind, ("person", "beast", "thing"))

    def lacks(self, *, on_you: bool) -> set[str]:
        """The needs of an entry that cannot be met here.

        Args:
            on_you: Whether the entry falls on you, and not on your opponent.
        """
        kind = "person" if on_you else self.foe_kind
        missing = {
            "outdoors": self.indoors is True,
            "indoors": self.indoors is False,
            "light": self.dark is True,
            "dark": self.dark is False,
            "living": kind == "thing",
            "person": kind != "person",
            "weapon": kind == "beast" or (self.unarmed if on_you else self.foe_unarmed),
            "armour": kind == "beast" or (self.unarmoured if on_you else self.foe_unarmoured),
        }
        return {need for need in NEEDS if missing[need]}
