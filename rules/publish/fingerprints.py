"""Keeping only the theme's files that pages use, each under a name that holds its hash.

A page then names its own edition's files, whatever a cache or a half-finished upload holds.
"""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote, unquote

from rules.publish import node
from rules.publish.assets import FOLDER

_IN_PAGE = re.compile(r'(<(?:script|link|img)\b[^>]*?\s(?:src|href)=")([^"]+)')
_IN_STYLES = re.compile(r"""(url\(["']?|@import ["'])([^"')]+)""")
_SOURCE_MAP = re.compile(rb"(?m)^/[/*]# sourceMappingURL=.*")
# Every browser that can run the book reads the WOFF2 font that is listed before each of these.
_OLD_FONT = re.compile(r',url\([^)]+\.ttf\) format\("truetype"\)')
_BRAND_FONT = re.compile(r"@font-face\{[^}]*fa-brands[^}]*\}")
_BRAND_ICON = re.compile(r'class="[^"]*\b(fa-brands|fab|github|gitlab)\b')
_THEME_FOLDERS = ("_static/", "_images/", "searchindex")


def fingerprint(site: Path, pages: Iterable[str]) -> None:
    """Rewrite these pages, and remove all else that the theme or an earlier build left."""
    texts = {page: (site / page).read_text(encoding="utf-8") for page in pages}
    files = _Files(site, has_brands=any(map(_BRAND_ICON.search, texts.values())))
    for page, text in texts.items():
        (site / page).write_bytes(files.relinked(text, _IN_PAGE, page).encode())
    for file in sorted(site.rglob("*"), reverse=True):
        path = file.relative_to(site).as_posix()
        if file.is_dir():
            if not any(file.iterdir()):
                file.rmdir()
        elif _is_the_themes(path) and path not in files.names.values():
            file.unlink()


def _is_the_themes(path: str) -> bool:
    return path.startswith(_THEME_FOLDERS) and not path.startswith(f"{FOLDER}/")


class _Files:
    def __init__(self, site: Path, *, has_brands: bool) -> None:
        self._site = site
        self._has_brands = has_brands
        self.names: dict[str, str] = {}

    def relinked(self, text: str, links: re.Pattern[str], source: str) -> str:
        folder = posixpath.dirname(source)

        def relink(link: re.Match[str]) -> str:
            address = link[2].partition("?")[0]
            path = posixpath.normpath(posixpath.join(folder, unquote(address)))
            if path.startswith(f"{FOLDER}/"):
                return link[1] + address  # Sphinx adds a query if an earlier build left the file.
            if not (_is_the_themes(path) and (self._site / path).is_file()):
                return link[0]
            return link[1] + quote(posixpath.relpath(self._renamed(path), folder or "."))

        return links.sub(relink, text)

    def _renamed(self, path: str) -> str:
        if path not in self.names:
            content = (self._site / path).read_bytes()
            if path.endswith(".css"):
                styles = _OLD_FONT.sub("", content.decode())
                styles = styles if self._has_brands else _BRAND_FONT.sub("", styles)
                content = self.relinked(styles, _IN_STYLES, path).encode()
            if path.endswith((".css", ".js")):
                content = _SOURCE_MAP.sub(b"", content)
            stem, suffix = posixpath.splitext(path)
            self.names[path] = f"{stem}-{node.digest(content)}{suffix}"
            (self._site / self.names[path]).write_bytes(content)
        return self.names[path]
