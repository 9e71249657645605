"""The characters that a page's panels share."""

from itertools import count

from rules.core.errors import RulesError, instance
from rules.everhammer import READY, Character
from rules.storage.everhammer import MAX_CHARACTERS, ROSTER
from rules.widgets.followers import Followers
from rules.widgets.keeping.house import House


class Roster(Followers):
    """The ready characters, and those that the reader adds. Every panel that has it follows it.

    Guests, such as those from a link, are listed too, but are not stored and replace nobody.
    """

    def __init__(self) -> None:
        super().__init__()
        self.house = House(ROSTER, ())
        self._guests: dict[str, Character] = {}
        self._relist()
        self.house.follow(self._relist)

    def __getitem__(self, name: str) -> Character:
        return self._characters[name]

    def __contains__(self, name: str) -> bool:
        return name in self._characters

    def add(self, character: Character) -> None:
        """Add a legal character, in place of any other of that name."""
        name = instance("The character", character, Character).name
        own = {each.name: each for each in self.house.value} | {name: character}
        if len(own) > MAX_CHARACTERS:
            raise RulesError(
                f"The roster is full at {MAX_CHARACTERS}. Reuse a name to replace one."
            )
        self.house.set(tuple(own.values()))

    def welcome(self, character: Character) -> str:
        """What this very character is listed as, which is as a guest if need be."""
        for listed, each in self._characters.items():
            if each == character:
                return listed
        names = (f"{character.name} ({n})" if n > 1 else character.name for n in count(1))
        listed = next(name for name in names if name not in self)
        self._guests[listed] = character
        self._relist()
        return listed

    def options(self) -> list[tuple[str, str]]:
        """The names, as a dropdown takes them."""
        return [(name, name) for name in self._characters]

    def _relist(self) -> None:
        own = {each.name: each for each in self.house.value}
        self._guests = {name: each for name, each in self._guests.items() if name not in own}
        self._characters = {**READY, **own, **self._guests}
        self.tell()
