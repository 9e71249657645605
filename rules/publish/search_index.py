"""What the site's search looks through: each place that a link can lead to, with its text."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

SCRIPT = "_static/search-index.js"
"""The search page names it. It is a script since a page opened from a file may not fetch."""

_NOT_FOR_READING = (
    "script, style, svg, nav, summary, [aria-hidden], .headerlink, sup.origin, .pages, .rb-marks, "
    ".rb-figure > details, .rb-swatches, .rb-die-card > div, "
    ".rb-claim table, .rb-claim details > p:last-child"
)
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_CARDS = ".rb-card[id]"
_LUCK_ENTRIES = ".rb-entries td > p[id]"
_INLINE = frozenset(("a", "b", "code", "em", "i", "kbd", "small", "span", "strong", "sub", "sup"))
_WORD = re.compile(r"[^\W\d]{3}")
_SHORTEST_PARAGRAPH = 60
_NUMBERED_TITLE = re.compile(r"(\d+)(?:\. (.+))?")


class Place(NamedTuple):
    address: str
    """From the site's root."""
    title: str
    within: str
    """Where in the book it is."""
    prose: list[str]
    """Its paragraphs."""
    data: list[str]
    """Its tables' rows, captions and code, which make an excerpt only if they match better."""


def write(site: Path, pages: Sequence[str]) -> None:
    index = [
        place._asdict()
        for page in pages
        for place in places(page, (site / page).read_text(encoding="utf-8"))
    ]
    text = json.dumps(index, separators=(",", ":"))
    (site / SCRIPT).write_bytes(f"self.rulebookSearchIndex = {text};\n".encode())


def places(page: str, html: str) -> list[Place]:
    """A page's luck entries, cards and sections. Each piece of text belongs to just one."""
    article = BeautifulSoup(html, "html.parser").select("article")[0]
    _remove(article, _NOT_FOR_READING)
    # Only their styles part these from the words beside them.
    for name in article.select(".rb-owner, .rb-works span:first-child a"):
        name.append(":")
    for job in article.select(".rb-works small"):
        job.append(".")
    chapter = _heading(article)
    found = [_luck_entry(page, chapter, each) for each in article.select(_LUCK_ENTRIES)]
    found += [_card(page, chapter, each) for each in article.select(_CARDS)]
    _remove(article, f".rulebook-panel, {_CARDS}")
    return [*_sections(page, chapter, article), *found]


def _luck_entry(page: str, chapter: str, story: Tag) -> Place:
    assert story.parent
    number = str(story["id"]).removeprefix("entry-")
    title = _text(story.select("b")[0].extract()).removesuffix(".")
    *rule, facts = _paragraphs(story.parent)
    within = f"{chapter} · Entry {number}"
    return Place(f"{page}#{story['id']}", title, within, [" ".join(rule)], [facts])


def _card(page: str, chapter: str, card: Tag) -> Place:
    title, *lines = _paragraphs(card)
    section = card.find_parent("section")
    assert section
    deck = _heading(section)
    if numbered := _NUMBERED_TITLE.fullmatch(title):
        deck = f"{deck}, card {numbered[1]}"
        title = numbered[2] or deck  # An image has only its number.
    within = chapter if title == deck else f"{chapter} · {deck}"
    return Place(f"{page}#{card['id']}", title, within, [" ".join(map(_sentence, lines))], [])


def _sections(page: str, chapter: str, parent: Tag) -> Iterator[Place]:
    """Takes each section out of `parent`, so that its text is not counted twice."""
    while section := parent.select_one("section[id]"):
        title = _heading(section.extract())
        subsections = list(_sections(page, chapter, section))
        data = [row for table in section.select("table") for row in _rows(table)]
        data += map(_text, section.select("figcaption, pre"))
        _remove(section, f"{_HEADINGS}, figcaption, table, pre")
        prose = list(_without_fragments(_paragraphs(section)))
        prose = prose or [" ".join(_sentence(each.title) for each in subsections)]
        within = "" if title == chapter else chapter
        yield Place(f"{page}#{section['id']}", title, within, prose, data)
        yield from subsections


def _rows(table: Tag) -> Iterator[str]:
    """Rows in words, such as "Add. Minion: +2; Boss: −4". A grid of numbers has none."""
    headings = [_text(cell) for cell in table.select("thead th")][1:]
    for row in table.select("tbody tr"):
        first, *rest = (_text(cell) for cell in row.select("th, td"))
        if len(rest) == 1 and _WORD.search(first + rest[0]):
            yield f"{first}: {rest[0]}"
        elif len(rest) == len(headings) and _WORD.search(first) and _WORD.search("".join(headings)):
            cells = (f"{name}: {cell}" for name, cell in zip(headings, rest, strict=True) if cell)
            yield f"{_sentence(first)} {'; '.join(cells)}"


def _without_fragments(paragraphs: Iterable[str]) -> Iterator[str]:
    """A question or a label would be no excerpt by itself, so it joins what follows."""
    text = ""
    for paragraph in paragraphs:
        text = f"{text} {_sentence(paragraph)}".lstrip()
        if len(text) >= _SHORTEST_PARAGRAPH:
            yield text
            text = ""
    if text:
        yield text


def _sentence(text: str) -> str:
    return text if text.rstrip('”")').endswith((".", "?", "!", ":")) else f"{text}."


def _paragraphs(element: Tag) -> Iterator[str]:
    """The text of each block, so that no two blocks are run together."""

    def is_block(node: object) -> bool:
        return isinstance(node, Tag) and node.name not in _INLINE

    for are_blocks, nodes in groupby(element.children, is_block):
        if are_blocks:
            yield from (text for tag in nodes if isinstance(tag, Tag) for text in _paragraphs(tag))
        elif text := " ".join("".join(node.get_text() for node in nodes).split()):
            yield re.sub(r" (?=[,.;:](?: |$))", "", text)  # Where an origin mark was.


def _heading(section: Tag) -> str:
    return _text(section.select(_HEADINGS)[0])


def _text(element: Tag) -> str:
    return " ".join(_paragraphs(element))


def _remove(element: Tag, selector: str) -> None:
    for each in element.select(selector):
        each.extract()
