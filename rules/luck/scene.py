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
    """What the reader says in advance. By default nothing is ruled out."""

    indoors: bool | None = None
    dark: bool | None = None
    unarmed: bool = False
    unarmoured: bool = False
    foe_unarmed: bool = False
    foe_unarmoured: bool = False
    foe_kind: Literal["person", "beast", "thing"] = "person"
    """A beast has no weapon or armour. A thing, such as a skeleton or a golem, is not alive."""

    def __post_init__(self) -> None:
        for field in ("indoors", "dark"):
            one_of(field, getattr(self, field), (True, False, None))
        for field in ("unarmed", "unarmoured", "foe_unarmed", "foe_unarmoured"):
            one_of(field, getattr(self, field), (True, False))
        one_of("foe_kind", self.foe_kind, ("person", "beast", "thing"))

    def lacks(self, *, on_you: bool) -> set[str]:
        """The needs that cannot be met, for an entry that falls on you or on your opponent."""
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
