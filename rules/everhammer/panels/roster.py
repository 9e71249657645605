"""The characters that a page's panels share."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from itertools import chain, count

from rules.core.errors import RulesError, instance
from rules.everhammer import READY, Character
from rules.everhammer.character import MAX_CHARACTERS, with_ids
from rules.everhammer.saves import ROSTER
from rules.widgets.inputs import Inputs
from rules.widgets.listeners import Listeners
from rules.widgets.saving.override import Overridable
from rules.widgets.saving.shared_setting import SharedSetting

Key = str | int
"""What a control holds for a character, whatever they are called: their id, or a guest's number."""


class Roster:
    """The ready characters, and those that the reader adds. Every panel that has it follows it.

    Guests, such as those from a link, are listed too, but are not stored and replace nobody.
    """

    def __init__(self) -> None:
        self.changed: Listeners[[]] = Listeners()
        self.setting = SharedSetting(ROSTER)
        self.users: list[Callable[[], Sequence[Key]]] = []
        """Each gives the characters that one form is using."""
        self.characters: dict[Key, Character] = {}
        self.names: dict[Key, str] = {}
        """What each is listed as. No two are the same."""
        self._guests: dict[Key, Character] = {}
        self._guest_numbers = count()
        self._relist()
        self.setting.changed.add(self._relist)

    def __getitem__(self, name: str) -> Character:
        return {listed: self.characters[key] for key, listed in self.names.items()}[name]

    def __contains__(self, name: str) -> bool:
        return name in self.names.values()

    def add(self, character: Character) -> None:
        """Add a character to the reader's own.

        Args:
            character: A legal character. They take the place, and the wounds, of any with that
                name.
        """
        name = instance("The character", character, Character).name
        own = {each.name: each for each in with_ids(self.setting.value)}
        own[name] = replace(character, id=own[name].id if name in own else "")
        if len(own) > MAX_CHARACTERS:
            raise RulesError(
                f"The roster is full at {MAX_CHARACTERS}. Reuse a name to replace one."
            )
        self.setting.set(with_ids([*own.values()]))

    def key_for(self, character: Character) -> Key:
        """What a control should hold for a character.

        Args:
            character: If they are not on the roster just as they are, they are listed as a guest.
        """
        for key, each in self.characters.items():
            if each == character and each.id == character.identity:
                return key
        self._guests[key := next(self._guest_numbers)] = replace(character, id=character.identity)
        self._relist()
        return key

    def is_guest(self, key: Key) -> bool:
        """Whether a character is listed only for now, and not stored.

        Args:
            key: What `key_for` gave for them.
        """
        return key in self._guests

    def drop_unused_guests(self) -> None:
        """Stop listing the guests that no form is using."""
        used = {key for user in self.users for key in user()}
        if self._guests.keys() - used:
            self._guests = {key: each for key, each in self._guests.items() if key in used}
            self._relist()

    def options(self) -> list[tuple[str, str]]:
        """The names, as a dropdown takes them."""
        return [(name, name) for name in self.names.values()]

    def menu(self) -> list[tuple[str, Key]]:
        """The same, for a dropdown that keeps its pick when a name changes."""
        return [(name, key) for key, name in self.names.items()]

    def _relist(self) -> None:
        ready: dict[Key, Character] = {each.id: each for each in with_ids([*READY.values()])}
        own: dict[Key, Character] = {each.id: each for each in with_ids(self.setting.value)}
        self.characters = {**ready, **own, **self._guests}
        names: dict[Key, str] = {}
        # The reader's own have the first claim on a name.
        for key in dict.fromkeys([*own, *self.characters]):
            whose = "guest" if key in self._guests else "the book's"
            marks = chain(["", f" ({whose})"], (f" ({whose} {n})" for n in count(2)))
            called = (self.characters[key].name + mark for mark in marks)
            names[key] = next(name for name in called if name not in names.values())
        self.names = {key: names[key] for key in self.characters}
        self.changed.notify()


class CharactersInUse(Overridable):
    """The characters that a form uses, in the order in which its record has them.

    A save holds them whole, and marks which were guests. Any other that the reader has since
    changed or removed comes back as a guest, and must give way. `swap` gets that guest, and
    who they are now if they are still on the roster.
    """

    def __init__(
        self,
        inputs: Inputs,
        roster: Roster,
        role: str,
        read_keys: Callable[[], Sequence[Key]],
        swap: Callable[[Key, Key | None], object],
    ) -> None:
        """`role` is stored. It tells these characters from any others in the form."""
        self._roster, self._role, self._read_keys, self._swap = roster, role, read_keys, swap
        roster.users.append(read_keys)
        inputs.use(roster.setting)
        inputs.overrides.append(self)

    def marks(self) -> list[str]:
        return list(self._guests())

    def catch_up(self, marks: Container[str]) -> None:
        if ROSTER.name in marks:  # It does not say which, so they may all be guests.
            return
        roster = self._roster
        for mark, guest in self._guests().items():
            if mark not in marks:
                identity = roster.characters[guest].id
                self._swap(guest, identity if identity in roster.characters else None)
        roster.drop_unused_guests()

    def _guests(self) -> dict[str, Key]:
        return {
            f"{ROSTER.name}/{self._role}/{place}": key
            for place, key in enumerate(self._read_keys())
            if self._roster.is_guest(key)
        }
