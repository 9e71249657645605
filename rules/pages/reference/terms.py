"""The glossary."""

import re
from itertools import groupby

from rules import catalogue
from rules.pages.reference import book_terms
from rules.studies.glossary import Definition
from rules.widgets.links import to_section
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage, origin_mark


def terms() -> list[list[Definition]]:
    """Each term's meanings, in the order of the chapters. The terms are in alphabetical order."""

    def spelling(meaning: Definition) -> str:
        return meaning.term.casefold()

    parts = *catalogue.parts("glossary"), book_terms
    meanings = sorted((meaning for part in parts for meaning in part.DEFINITIONS), key=spelling)
    return [list(alike) for _, alike in groupby(meanings, key=spelling)]


def glossary() -> Passage:
    """Every term under its letter, below a bar of letters that stays in view."""
    every = terms()
    letters = {
        letter: list(alike)
        for letter, alike in groupby(every, lambda term: term[0].term[0].upper())
    }
    bar = tag(
        "nav",
        (tag("a", letter, href=f"#letter-{letter.lower()}") for letter in letters),
        class_="rb-letters",
        aria_label="Jump to a letter",
    )
    groups = (
        [tag("h2", letter, id=f"letter-{letter.lower()}"), map(_term, alike)]
        for letter, alike in letters.items()
    )
    text = "\n".join(
        f"{meaning.term} ({_owner(meaning)}): "
        + " ".join(
            f"{words} [{origin}]" if origin else words for words, origin in meaning.statements
        )
        for term in every
        for meaning in term
    )
    return Passage(tag("div", bar, groups, class_="rb-glossary"), text)


def _term(meanings: list[Definition]) -> Html:
    """A section, since that is what the site's search leads to."""
    name = meanings[0].term
    anchor = re.sub(r"\W+", "-", name.lower().replace("+", " plus"))
    return tag("section", tag("h3", name), map(_meaning, meanings), id=f"term-{anchor}")


def _meaning(meaning: Definition) -> Html:
    owner = _owner(meaning)
    link = to_section(
        meaning.page,
        meaning.section,
        owner,
        class_="rb-owner",
        aria_label=f"{owner}: read about {meaning.term}",
    )
    statements = (
        [" ", words, [" ", origin_mark(origin)] if origin else None]
        for words, origin in meaning.statements
    )
    return tag("p", link, tag("span", statements))


def _owner(meaning: Definition) -> str:
    return meaning.system.name if meaning.system else "This book"
