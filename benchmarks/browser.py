"""The book in a browser: `python -m benchmarks.browser SITE`.

Headless Chromium reads a built site over loopback, from a host that gzips as GitHub Pages does.

- A visit runs from the start of navigation until every panel is live. Stock Pyodide is the same
  release as npm ships it, on an empty page in a new profile, until `loadPyodide` returns.
- A first visit has a new browser profile. A later visit is by a reader who has opened only the
  front page, and stayed until the book was saved and Python's snapshot made.
- Each round visits every page that has panels in both ways, with stock Pyodide before every
  few. A ratio is of the page's median time to the median of all of stock Pyodide's.
- Sizes are the bodies that the host sent.
- A slider is moved one step from its default by a key, and timed until Plotly has redrawn the
  first, and the last, of its panel's charts. Just before it, on the same page, so is a slider that
  swaps two ready-made bar charts. Times are medians of a panel's first three sliders, each moved
  on three visits.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.browser_host import Host, hosting
from benchmarks.browser_sliders import redraws, with_baseline
from benchmarks.markdown import table
from rules.publish import node
from rules.publish.renderer import PANEL_CLASS
from scripts.browser import system_browser

PROBE = Path(__file__).with_name("browser_probe.js")

_ROUNDS = 3
_PAGES_TO_A_STOCK_VISIT = 7
_PATIENCE_MS = 120_000
_FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_SLIDER_AND_CHART = 'class="rb-slider"', 'class="rb-picture"'
_STOCK = "stock/index.html"
_STOCK_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"
_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
globalThis.whenLive = loadPyodide().then(() => performance.now());
</script>"""


def measure(site: Path) -> str:
    """Markdown tables of one run."""
    texts = {file.stem: file.read_text("utf-8") for file in sorted(site.glob("book/*.html"))}
    pages = [name for name, text in texts.items() if f'class="{PANEL_CLASS}"' in text]
    explorers = [name for name in pages if all(mark in texts[name] for mark in _SLIDER_AND_CHART)]
    with hosting(_files(site, explorers)) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_browser(), args=_FLAGS)
        with _returning_reader(browser, host) as (reader, whole_book):
            parts = (
                f"Chromium {browser.version}, headless.",
                _visits(browser, reader, host, pages),
                f"The whole book, saved for reading offline, is {whole_book:.1f} MB.",
                _sliders(reader, host, explorers),
            )
    return "\n\n".join(parts)


def _files(site: Path, explorers: Sequence[str]) -> dict[str, bytes]:
    files = {f.relative_to(site).as_posix(): f.read_bytes() for f in site.rglob("*") if f.is_file()}
    for name in explorers:
        files[f"book/{name}-baseline.html"] = with_baseline(files[f"book/{name}.html"])
    for name in _STOCK_FILES.split():
        files[f"stock/{name}"] = (node.packages() / "pyodide" / name).read_bytes()
    return files | {_STOCK: _STOCK_PAGE}


def _first_page(context: BrowserContext) -> Page:
    context.set_default_timeout(_PATIENCE_MS)
    context.add_init_script(path=PROBE)
    return context.new_page()


@contextmanager
def _returning_reader(browser: Browser, host: Host) -> Iterator[tuple[Page, float]]:
    """A profile on disk, as a reader has, with the megabytes that it has saved."""
    with (
        TemporaryDirectory(prefix="rulebook-reader-") as profile,
        browser.browser_type.launch_persistent_context(
            profile, executable_path=system_browser(), args=_FLAGS
        ) as context,
    ):
        page = _first_page(context)
        page.goto(f"{host.address}book/index.html")
        page.evaluate("whenSnapshotIsKept()")
        saved = _megabytes(host)
        page.goto("about:blank")
        yield page, saved


def _first_visit(browser: Browser, host: Host, path: str) -> tuple[float, float]:
    """Saving starts only once a page is live, so leaving it out spares the next measurement."""
    with browser.new_context(service_workers="block") as context:
        return _visit(_first_page(context), host, path)


def _later_visit(reader: Page, host: Host, path: str) -> tuple[float, float]:
    measured = _visit(reader, host, path)
    reader.goto("about:blank")
    return measured


def _visit(page: Page, host: Host, path: str) -> tuple[float, float]:
    """Seconds, and megabytes, until live."""
    host.bytes_sent()
    page.goto(host.address + path)
    return page.wait_for_function("globalThis.whenLive").json_value() / 1000, _megabytes(host)


def _megabytes(host: Host) -> float:
    return host.bytes_sent() / 1e6


def _visits(browser: Browser, reader: Page, host: Host, pages: Sequence[str]) -> str:
    stock, first, later = [], defaultdict(list), defaultdict(list)
    for _ in range(_ROUNDS):
        for place, name in enumerate(pages):
            if place % _PAGES_TO_A_STOCK_VISIT == 0:
                stock.append(_first_visit(browser, host, _STOCK))
            first[name].append(_first_visit(browser, host, f"book/{name}.html"))
            later[name].append(_later_visit(reader, host, f"book/{name}.html"))
    stock_seconds = median(seconds for seconds, _ in stock)

    def cells(visits: Sequence[tuple[float, float]]) -> tuple[str, str, str]:
        seconds, megabytes = map(median, zip(*visits, strict=True))
        return f"{seconds / stock_seconds:.2f}", f"{seconds:.2f}", f"{megabytes:.2f}"

    rows = [("Stock Pyodide", *cells(stock), "", "", "")]
    rows += ((name, *cells(first[name]), *cells(later[name])) for name in pages)
    head = "First visit, to stock", "Seconds", "MB", "Later visit, to stock", "Seconds", "MB"
    return table(("Until live", *head), rows)


def _sliders(reader: Page, host: Host, pages: Sequence[str]) -> str:
    moves = defaultdict(list)
    for name in [*pages] * _ROUNDS:
        _visit(reader, host, f"book/{name}-baseline.html")
        for explorer, redraw in redraws(reader):
            moves[f"{name}: {explorer}"].append(redraw)
    rows = []
    for explorer, timed in moves.items():
        base, first, last = map(median, zip(*timed, strict=True))
        times = f"{base:.0f}, {first:.0f}, {last:.0f}"
        rows.append((explorer, f"{first / base:.1f}", f"{last / base:.1f}", times))
    head = "Slider", "Ratio to first chart", "To last chart", "ms: baseline, first, last"
    return table(head, rows)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name a built site: python -m benchmarks.browser SITE")
    print(measure(Path(sys.argv[1])))
