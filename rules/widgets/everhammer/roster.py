"""The characters that a page's panels share."""

from collections.abc import Callable

from rules.core.errors import RulesError, instance
from rules.everhammer import READY, Character

MAX_CHARACTERS = 40


class Roster:
    """The ready characters, and those that the reader adds. Every panel that has it follows it."""

    def __init__(self) -> None:
        self._characters = dict(READY)
        self._followers: list[Callable[[], object]] = []

    def __getitem__(self, name: str) -> Character:
        return self._characters[name]

    def __contains__(self, name: str) -> bool:
        return name in self._characters

    def add(self, character: Character) -> None:
        """Add a legal character, in place of any other of that name."""
        if problems := instance("The character", character, Character).problems:
            raise RulesError(f"{character.name} is not legal yet. {' '.join(problems)}")
        if character.name not in self and len(self._characters) == MAX_CHARACTERS:
            raise RulesError(
                f"The roster is full at {MAX_CHARACTERS}. Reuse a name to replace one."
            )
        self._characters[character.name] = character
        for follower in self._followers:
            follower()

    def options(self) -> list[tuple[str, str]]:
        """The names, as a dropdown takes them."""
        return [(name, name) for name in self._characters]

    def follow(self, follower: Callable[[], object]) -> None:
        self._followers.append(follower)
