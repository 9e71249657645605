"""The terms of the five systems and of the book, in alphabetical order."""

from itertools import groupby

from rules.dever import glossary as dever
from rules.duel import glossary as duel
from rules.everhammer import glossary as everhammer
from rules.luck import glossary as luck
from rules.one_hero import glossary as one_hero
from rules.pages.reference import book_terms as book
from rules.studies.glossary import Definition


def terms() -> list[list[Definition]]:
    """Each term's meanings, in the order of the chapters."""

    def spelling(meaning: Definition) -> str:
        return meaning.term.casefold()

    parts = dever, luck, one_hero, everhammer, duel, book
    meanings = sorted((meaning for part in parts for meaning in part.DEFINITIONS), key=spelling)
    return [list(alike) for _, alike in groupby(meanings, key=spelling)]
