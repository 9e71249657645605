"""Verbs that agree with a name that the reader typed: "the ogre falls", but "the goblins fall"."""

import re

_AFTER_THE_NOUN = re.compile(r" (?:of|from|in|with) |[(,]|(?<=\w) the ")
_PLURAL_ENDING = re.compile(r"(?:[^aiosu'\u2019]s|(?<!\bo)men|mice|geese|folk|people|children)$")
_SINGULAR = frozenset(
    {"achilles", "agnes", "ares", "carmen", "charles", "cyclops", "giles", "hades", "hans"}
    | {"hercules", "hermes", "james", "jones", "lars", "miles", "moses", "specimen", "ulysses"}
)


def is_plural(name: str) -> bool:
    """A guess from how its noun ends. When in doubt, as with Cerberus or Elias, it is singular."""
    words = _AFTER_THE_NOUN.split(name.casefold())[0].split()
    return bool(words and words[-1] not in _SINGULAR and _PLURAL_ENDING.search(words[-1]))


def agreeing(name: str, singular: str, plural: str) -> str:
    """One of two wordings of what follows the name."""
    return plural if is_plural(name) else singular
