"""Which notebook holds a section, and how JupyterLab spells a link to it."""

import json
import re
from functools import cache
from pathlib import Path
from string import digits
from typing import NamedTuple
from urllib.parse import quote, unquote

_FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"^#+ +(.+?) *$", re.MULTILINE)
_MARKUP = re.compile(r"<[^>]+>|[*`]")


class Section(NamedTuple):
    page: str
    heading: str

    @property
    def fragment(self) -> str:
        """JupyterLab scrolls to `The-rules`, and not to the site's `the-rules`."""
        return quote(self.heading.replace(" ", "-"), safe="',:?!+")

    @property
    def address(self) -> str:
        return f"{self.page}.ipynb#{self.fragment}"


class _Outline(NamedTuple):
    headings: dict[str, str]
    moved: dict[str, str]
    """Its `moved_sections`. The keys of both are `_letters`."""


def find_section(folder: Path, page: str, anchor: str) -> Section | None:
    """Look in the page, then in its siblings, then wherever they say that the section has gone.

    The anchor may be spelt as on the site or as in JupyterLab.
    """
    wanted = _letters(anchor)
    outlines = {path.stem: _outline(path, path.stat().st_mtime) for path in _family(folder, page)}
    for name, outline in outlines.items():
        if wanted in outline.headings:
            return Section(name, outline.headings[wanted])
    for outline in outlines.values():
        if wanted in outline.moved:
            new_page, _, new_anchor = outline.moved[wanted].partition("#")
            if _letters(new_anchor) != wanted or new_page not in outlines:
                return find_section(folder, new_page, new_anchor)
    return None


def _family(folder: Path, page: str) -> list[Path]:
    """A page first, and then its chapter and that chapter's other pages."""
    notebooks = sorted(folder.glob("*.ipynb"), key=lambda path: path.stem)
    chapter = next((path.stem for path in notebooks if _is_part(page, path.stem)), page)
    family = (path for path in notebooks if _is_part(path.stem, chapter))
    return sorted(family, key=lambda path: path.stem != page)


def _is_part(page: str, chapter: str) -> bool:
    return f"{page}-".startswith(f"{chapter}-")


@cache
def _outline(path: Path, _last_changed: float) -> _Outline:
    notebook = json.loads(path.read_bytes())
    cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    prose = _FENCED.sub("", "\n".join("".join(cell["source"]) for cell in cells))
    headings = [_MARKUP.sub("", heading) for heading in _HEADING.findall(prose)]
    moved = notebook["metadata"].get("moved_sections", {})
    return _Outline(
        {_letters(heading): heading for heading in reversed(headings)},
        {_letters(old): new for old, new in moved.items()},
    )


def _letters(anchor: str) -> str:
    """What a heading has in common with every spelling of its anchor.

    The site's anchor for "2. Roll to hit" leaves out the number.
    """
    return re.sub(r"[\W_]", "", unquote(anchor).lower()).lstrip(digits)
