"""The terms of the five systems and of the book, in alphabetical order."""

from itertools import groupby

from rules.studies.reference.glossary import book, dever, duel, everhammer, luck, one_hero
from rules.studies.reference.glossary.meaning import Meaning


def terms() -> list[list[Meaning]]:
    """Each term's meanings, in the order of the chapters."""

    def spelling(meaning: Meaning) -> str:
        return meaning.term.casefold()

    parts = dever, luck, one_hero, everhammer, duel, book
    meanings = sorted((meaning for part in parts for meaning in part.MEANINGS), key=spelling)
    return [list(alike) for _, alike in groupby(meanings, key=spelling)]
