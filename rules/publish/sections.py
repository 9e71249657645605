"""A plain section for each system that a page has no hand-written section for.

A notebook asks for them in its metadata, under `system_section`:

- `markdown` and `code` are the section's two cells, and `tags` are the code cell's.
- `id` is the code cell's id. A system has a section already if a cell has that id.
- `part`, if given, is what a system must offer in order to have one.

`$id`, `$page` and `$title` stand for those of the system's `Chapter`.
"""

import json
from collections.abc import Iterable
from string import Template
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell

from rules.core.chapter import Chapter

_KEY = "system_section"


def with_every_section(source: str, chapters: Iterable[Chapter]) -> str:
    """A notebook's JSON, with the missing sections after the last system's that it has."""
    notebook = json.loads(source)
    template, cells = notebook["metadata"].get(_KEY), notebook["cells"]
    if template is None:
        return source
    places = {cell.get("id"): place for place, cell in enumerate(cells)}
    written, missing = [], []
    for chapter in chapters:
        if "part" in template and template["part"] not in chapter.parts:
            continue
        heading, code = _section(template, chapter)
        if code["id"] in places:
            written.append(places[code["id"]])
        else:
            missing += [heading, code]
    end = max(written) + 1 if written else len(cells)
    cells[end:end] = missing
    return json.dumps(notebook)


def _section(template: dict[str, Any], chapter: Chapter) -> tuple[dict[str, Any], dict[str, Any]]:
    cell_id, markdown, code = (
        Template(template[key]).safe_substitute(
            id=chapter.id, page=chapter.page, title=chapter.title
        )
        for key in ("id", "markdown", "code")
    )
    return (
        new_markdown_cell(markdown, id=f"{cell_id}-heading"),
        new_code_cell(code, id=cell_id, metadata={"tags": template["tags"]}),
    )
