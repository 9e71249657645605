"""A notebook's links are written for JupyterLab, as `dever.ipynb#The-rules`.

The site's are `dever.html#the-rules`. Two kinds of link do more on the site than in JupyterLab:
`[download this](method.ipynb)` hands over the file, and `<a data-site-href="...">` leads to a file
that only the site has.
"""

import json
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from docutils.nodes import make_id
from myst_parser.mdit_to_docutils.base import default_slugify

from rules.widgets.notebooks import find_section

_IN_MARKDOWN = re.compile(r"(?<=\]\()(?:(?P<page>[\w-]+)\.ipynb)?#(?P<anchor>[^\s(){}]+)(?=\))")
_DOWNLOAD = re.compile(r"\[download [^\]]*\]\((?=[\w-]+\.ipynb\))")
_IN_HTML = re.compile(
    r'<a (?![^>]*\sdownload[\s=>])(?P<before>[^>]*?)href="(?:(?P<page>[\w-]+)\.ipynb)?'
    r'(?:#(?P<anchor>[^"]+))?"'
)


def for_jupyterlab(text: str, notebook: Path) -> str:
    """A cell of that notebook, with each Markdown link aimed at the heading that it means."""

    def aim(link: re.Match[str]) -> str:
        found = find_section(notebook.parent, link["page"] or notebook.stem, link["anchor"])
        if found is None:
            return link[0]
        return f"#{found.fragment}" if found.page == notebook.stem else found.address

    return _IN_MARKDOWN.sub(aim, text)


def for_myst(source: str) -> str:
    """A notebook's JSON, with the links in its prose spelt so that MyST can check them."""

    def respell(link: re.Match[str]) -> str:
        return link[0].replace(f"#{link['anchor']}", f"#{default_slugify(unquote(link['anchor']))}")

    notebook = json.loads(source)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            prose = _IN_MARKDOWN.sub(respell, "".join(cell["source"]))
            cell["source"] = _DOWNLOAD.sub(r"\g<0>path:", prose)
    return json.dumps(notebook)


def for_the_site(body: str) -> str:
    """A page's HTML, with the links that Sphinx leaves alone: those in its cells' outputs."""

    def respell(link: re.Match[str]) -> str:
        # Sphinx takes any link in a Markdown output for one to another site.
        before = link["before"].replace("reference external", "reference internal")
        if not link["page"] and before == link["before"]:
            return link[0]
        page = f"{link['page']}.html" if link["page"] else ""
        anchor = f"#{make_id(unquote(unescape(link['anchor'])))}" if link["anchor"] else ""
        return f'<a {before}href="{page}{anchor}"'

    return _IN_HTML.sub(respell, body).replace("<a data-site-href=", "<a href=")
