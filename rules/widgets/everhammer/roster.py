"""The characters that a page's panels share."""

from collections.abc import Callable, Iterable
from itertools import chain, count
from typing import Any

from rules.core.errors import RulesError, instance
from rules.everhammer import READY, Character
from rules.storage.everhammer import MAX_CHARACTERS, ROSTER
from rules.widgets.followers import Followers
from rules.widgets.form import Form
from rules.widgets.keeping.house import Following, House


class Roster(Followers):
    """The ready characters, and those that the reader adds. Every panel that has it follows it.

    Guests, such as those from a link, are listed too, but are not stored and replace nobody.
    """

    def __init__(self) -> None:
        super().__init__()
        self.house = House(ROSTER, ())
        self._guests: dict[str, Character] = {}
        self.casts: list[Cast] = []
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
        marks = chain(["", " (guest)"], (f" (guest {n})" for n in count(2)))
        listed = next(name for mark in marks if (name := character.name + mark) not in self)
        self._guests[listed] = character
        self._relist()
        return listed

    def is_guest(self, name: str) -> bool:
        return name in self._guests

    def see_off_idle_guests(self) -> None:
        busy = {name for cast in self.casts for name in cast.names()}
        if self._guests.keys() - busy:
            self._guests = {name: each for name, each in self._guests.items() if name in busy}
            self._relist()

    def options(self) -> list[tuple[str, str]]:
        """The names, as a dropdown takes them."""
        return [(name, name) for name in self._characters]

    def _relist(self) -> None:
        own = {each.name: each for each in self.house.value}
        self._guests = {name: each for name, each in self._guests.items() if name not in own}
        self._characters = {**READY, **own, **self._guests}
        self.tell()


class Cast(Following):
    """The characters that a form uses.

    A save holds them whole. So one that the reader has since changed or removed comes back as a
    guest, and must give way. `recast` gets the guest and their namesake, if there is one.
    """

    slot = ROSTER
    announced = False

    def __init__(
        self,
        form: Form[Any],
        roster: Roster,
        names: Callable[[], Iterable[str]],
        recast: Callable[[str, str | None], object],
    ) -> None:
        self._roster, self.names, self._recast = roster, names, recast
        roster.casts.append(self)
        form.stored.append(roster.house)
        form.following.append(self)

    @property
    def borrowed(self) -> bool:
        return any(map(self._roster.is_guest, self.names()))

    def use_mine(self) -> None:
        roster = self._roster
        for guest in list(filter(roster.is_guest, self.names())):
            name = roster[guest].name
            self._recast(guest, None if name not in roster or roster.is_guest(name) else name)
        roster.see_off_idle_guests()
