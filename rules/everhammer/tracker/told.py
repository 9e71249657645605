"""Lines of the log that also have a short form."""

from typing import Self

from rules.core.prompts import Tell, say


class Told(str):
    """The line in full. `brief` stands for it when several turns are shown at once."""

    __slots__ = ("brief",)
    brief: str

    def __new__(cls, words: str, brief: str) -> Self:
        told = super().__new__(cls, words)
        told.brief = brief
        return told


def tell(words: str, brief: str) -> Tell:
    return say(Told(words, brief))
