"""What lets a reader install the book: its icons, its manifest, and the tags that name them."""

import base64
import json
import mimetypes
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from rules.publish import node

MANIFEST = "manifest.webmanifest"

_PAPER = {"light": "#fbf7ef", "dark": "#191613"}
_APPLE = "icon-apple.png"


class _Icon(NamedTuple):
    pixels: int
    purpose: str
    share: float
    """How much of the width the logo takes. A phone may crop a maskable icon to a circle."""


_ICONS = {
    "icon-192.png": _Icon(192, "any", 1),
    "icon-512.png": _Icon(512, "any", 1),
    "icon-maskable.png": _Icon(512, "maskable", 0.7),
    _APPLE: _Icon(180, "apple", 0.85),
}


def icons(logo: Path | None) -> dict[str, bytes]:
    """The book's logo as PNG files. A book without one has no icons."""
    if logo is None:
        return {}
    image = f"data:{mimetypes.guess_type(logo)[0]};base64,"
    image += base64.b64encode(logo.read_bytes()).decode()
    with tempfile.TemporaryDirectory() as scratch:
        for name, icon in _ICONS.items():
            Path(scratch, name).with_suffix(".svg").write_text(_drawing(icon, image))
        node.run(node.TOOLCHAIN / "icons.cjs", scratch, modules=node.packages())
        return {name: Path(scratch, name).read_bytes() for name in _ICONS}


def manifest(title: str, home: str, paths: Mapping[str, str]) -> bytes:
    """`paths` lead from the site's root to each icon."""
    fields = {
        "name": title,
        "short_name": title.rpartition(" ")[2],  # A home screen fits one word.
        "start_url": home,
        "scope": "./",
        "display": "standalone",
        "theme_color": _PAPER["light"],
        "background_color": _PAPER["light"],
        "icons": [
            {"src": paths[name], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, (size, purpose, _) in _ICONS.items()
            if name in paths and name != _APPLE
        ],
    }
    return json.dumps(fields, indent=2).encode()


def head_tags(paths: Mapping[str, str], from_page: Callable[[str], str]) -> str:
    tags = [
        f'<meta name="theme-color" content="{colour}" media="(prefers-color-scheme: {scheme})">'
        for scheme, colour in _PAPER.items()
    ]
    if _APPLE in paths:
        tags.append(f'<link rel="apple-touch-icon" href="{from_page(paths[_APPLE])}">')
    return "".join(tags)


def _drawing(icon: _Icon, image: str) -> str:
    paper = "none" if icon.purpose == "any" else _PAPER["light"]
    edge, side = (1 - icon.share) / 2 * icon.pixels, icon.share * icon.pixels
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{icon.pixels}" height="{icon.pixels}">'
        f'<rect width="100%" height="100%" fill="{paper}"/>'
        f'<image x="{edge}" y="{edge}" width="{side}" height="{side}" href="{image}"/></svg>'
    )
