"""The picture of a fight's odds that the book opens with."""

from collections.abc import Mapping

from rules.core.words import Chance, percent
from rules.widgets.markup import tag
from rules.widgets.notes import Passage


def chance_bars(question: str, setting: str, chances: Mapping[str, Chance]) -> Passage:
    """A bar for each chance. It is not SVG, which JupyterLab hides until a notebook is run."""
    bars = (
        tag(
            "p",
            tag("span", name, style="display:inline-block;min-width:4.5em"),
            " ",
            tag("progress", value=f"{float(chance):.3f}", max=1, aria_hidden="true"),
            " ",
            tag("b", percent(chance)),
        )
        for name, chance in chances.items()
    )
    caption = tag("figcaption", tag("b", question), " ", setting)
    lines = (f"{name}: {percent(chance)}" for name, chance in chances.items())
    html = tag("figure", caption, bars, class_="rb-figure rb-chances")
    return Passage(html, "\n".join([question, setting, *lines]))
