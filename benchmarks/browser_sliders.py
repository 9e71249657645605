"""Timing each explorer from a slider to its charts, beside one that computes nothing."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from playwright.sync_api import Locator, Page

_MOST_SLIDERS = 3
_BASELINE = """
from rules.widgets import controls
from rules.widgets.charts import Bars, Series
from rules.widgets.custom import Plot

plot, drawings = Plot(), []
for chances in (0.2, 0.5, 0.3), (0.4, 0.35, 0.25):
    series = [Series("Chance", chances, "#0072b2")]
    plot.show(Bars(title="Baseline", x_title="Ending", labels=("A", "B", "C"), series=series))
    drawings.append(plot.drawing)
slider = controls.slider("Baseline", 1, 0, 2)
slider.observe(lambda change: setattr(plot, "drawing", drawings[change.new % 2]), "value")
controls.box("rb-panel", slider, plot)
"""


class Redraw(NamedTuple):
    """One move of one slider, in milliseconds."""

    baseline: float
    first_chart: float
    last_chart: float


def with_baseline(page: bytes) -> bytes:
    """A chapter with one more panel, whose slider swaps two charts that are already worked out."""
    frame = (
        f'<div class="rulebook-panel" id="baseline" data-code="{escape(_BASELINE)}">'
        '<p class="rb-notice"></p><div class="rb-still"></div></div></article>'
    )
    return page.replace(b"</article>", frame.encode(), 1)


def redraws(page: Page) -> Iterator[tuple[str, Redraw]]:
    """Each move with its panel's title, on a live page from `with_baseline`."""
    page.wait_for_function("!document.querySelector('.rb-chart[aria-busy], .rb-busy')")
    baseline = page.locator("#baseline").get_by_role("slider")
    for panel in page.locator(".rulebook-panel:not(#baseline):has(.rb-chart:visible)").all():
        title = panel.evaluate("e => e.closest('section').firstElementChild.innerText")
        for slider in panel.get_by_role("slider").all()[:_MOST_SLIDERS]:
            base, move = _step(baseline), _step(slider)
            if base and move:
                yield title.rstrip("#\n"), Redraw(base[0], *move)


def _step(slider: Locator) -> list[float] | None:
    """Time one step from the default, to a value that no cache has seen, and then go back."""
    slider.scroll_into_view_if_needed()
    keys = ["ArrowRight", "ArrowLeft"]
    if slider.get_attribute("aria-valuenow") == slider.get_attribute("aria-valuemax"):
        keys.reverse()
    there, _back = (slider.evaluate("(e, key) => timeMove(e, key)", key) for key in keys)
    return list(there) if there else None
