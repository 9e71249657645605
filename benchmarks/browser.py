"""The book in a browser: `python -m benchmarks.browser SITE`.

Headless Chromium reads a built site over loopback, from a host that gzips as GitHub Pages does.

- A first visit has a new browser profile, and runs from the start of navigation until every
  panel is live. Stock Pyodide is the same release as npm ships it, on an empty page, until
  `loadPyodide` returns. Each round visits it and then every chapter; times are medians of rounds.
- Sizes are the bodies that the host sent. A repeat visit is a reload once the book is saved.
- A slider is moved one step from its default by a key, and timed until Plotly has redrawn the
  first, and the last, of its panel's charts. Just before it, on the same page, so is a slider that
  swaps two ready-made bar charts. Times are medians of a panel's first three sliders.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser_host import Host, hosting
from benchmarks.browser_sliders import redraws, with_baseline
from benchmarks.markdown import table
from rules.publish import node
from scripts.browser import system_browser

_ROUNDS = 3
_PATIENCE_MS = 120_000
_FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_CHAPTERS = ("dever", "luck", "one-hero", "everhammer", "duel", "compare")
_STOCK = "stock/index.html"
_STOCK_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"
_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
globalThis.whenLive = loadPyodide().then(() => performance.now());
</script>"""


def measure(site: Path) -> str:
    """Markdown tables of one run."""
    chapters = [name for name in _CHAPTERS if (site / f"book/{name}.html").exists()]
    with hosting(_files(site, chapters)) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_browser(), args=_FLAGS)
        parts = (
            f"Chromium {browser.version}, headless.",
            _first_visits(browser, host, chapters),
            _later_visits(browser, host, chapters[0]),
            _sliders(browser, host, chapters),
        )
    return "\n\n".join(parts)


def _files(site: Path, chapters: Sequence[str]) -> dict[str, bytes]:
    files = {f.relative_to(site).as_posix(): f.read_bytes() for f in site.rglob("*") if f.is_file()}
    for name in chapters:
        files[f"book/{name}-baseline.html"] = with_baseline(files[f"book/{name}.html"])
    for name in _STOCK_FILES.split():
        files[f"stock/{name}"] = (node.packages() / "pyodide" / name).read_bytes()
    return files | {_STOCK: _STOCK_PAGE}


@contextmanager
def _new_reader(browser: Browser, *, saves_the_book: bool = False) -> Iterator[Page]:
    """Saving starts only once a page is live, so leaving it out spares the next measurement."""
    with browser.new_context(service_workers="allow" if saves_the_book else "block") as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(path=Path(__file__).with_name("browser_probe.js"))
        yield context.new_page()


def _visit(page: Page, host: Host, path: str) -> tuple[float, float]:
    """Seconds, and megabytes, until live."""
    host.bytes_sent()
    page.goto(host.address + path)
    return page.wait_for_function("globalThis.whenLive").json_value() / 1000, _megabytes(host)


def _megabytes(host: Host) -> float:
    return host.bytes_sent() / 1e6


def _first_visits(browser: Browser, host: Host, chapters: Sequence[str]) -> str:
    pages = {"Stock Pyodide": _STOCK} | {name: f"book/{name}.html" for name in chapters}
    times, sizes = defaultdict(list), {}
    for _ in range(_ROUNDS):
        for name, path in pages.items():
            with _new_reader(browser) as page:
                seconds, sizes[name] = _visit(page, host, path)
                times[name].append(seconds)
    stock = median(times["Stock Pyodide"])
    rows = (
        (
            name,
            f"{median(seconds) / stock:.2f}",
            f"{median(seconds):.2f} ({min(seconds):.2f} to {max(seconds):.2f})",
            f"{sizes[name]:.1f}",
        )
        for name, seconds in times.items()
    )
    head = "First visit", "Ratio to stock", "Seconds until live", "MB"
    return table(head, rows)


def _later_visits(browser: Browser, host: Host, chapter: str) -> str:
    path = f"book/{chapter}.html"
    with _new_reader(browser, saves_the_book=True) as page:
        _visit(page, host, path)
        page.wait_for_selector(".rb-offline[data-state=ready]")
        rest = _megabytes(host)
        page.goto("about:blank")
        seconds, again = _visit(page, host, path)
        page.wait_for_selector(".rb-offline[data-state=ready]")
        again += _megabytes(host)
    rows = [
        ("Saving the rest of the book", "", f"{rest:.1f}"),
        ("A repeat visit", f"{seconds:.2f}", f"{again:g}"),
    ]
    return table((f"After a first visit to {chapter}", "Seconds until live", "MB"), rows)


def _sliders(browser: Browser, host: Host, chapters: Sequence[str]) -> str:
    rows = []
    with _new_reader(browser) as page:
        for chapter in chapters:
            _visit(page, host, f"book/{chapter}-baseline.html")
            for explorer, base, first, last in redraws(page):
                ratios = f"{first / base:.1f}", f"{last / base:.1f}"
                times = f"{base:.0f}, {first:.0f}, {last:.0f}"
                rows.append((f"{chapter}: {explorer}", *ratios, times))
    head = "Slider", "Ratio to first chart", "To last chart", "ms: baseline, first, last"
    return table(head, rows)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name a built site: python -m benchmarks.browser SITE")
    print(measure(Path(sys.argv[1])))
