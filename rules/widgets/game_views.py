"""The parts of a game that every system draws alike: the log, and a fighter's health."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules.core.game import Game
from rules.core.log import LogEntry, as_text, paragraphs
from rules.widgets.markup import Html, tag
from rules.widgets.notes import Passage

_LONGEST_RUN_ON = 4
_SUM = re.compile(r" ([+−=]) ")
_UNBROKEN = "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}"


def log_html(log: Sequence[LogEntry], *, newest_first: bool) -> Html:
    """The log, one item a paragraph."""
    apart = any(entry.line for entry in log)
    items = [_paragraph(title, said, apart=apart) for title, said in paragraphs(log)]
    return tag("ol", reversed(items) if newest_first else items, class_="rb-log")


def unbroken(text: str) -> str:
    """A sum stays on one line."""
    return _SUM.sub(_UNBROKEN, text)


def transcript(opening: str, game: Game[Any]) -> Passage:
    """A game as a worked example, for the text of a chapter.

    Args:
        opening: A sentence that says who is fighting.
        game: A game from `play`, with its moves made.
    """
    log = game.log
    html = tag("div", tag("p", opening), log_html(log, newest_first=False), class_="rb-example")
    return Passage(html, "\n".join([opening, *as_text(log)]))


def replayer(opening: Callable[[Any], str]) -> Callable[[Game[Any]], Passage]:
    """A system's `replay`. `opening` says who is fighting in a set-up."""

    def replay(game: Game[Any]) -> Passage:
        """A game as a worked example.

        Args:
            game: A game from `play`, with its moves made.
        """
        return transcript(opening(game.setup), game)

    return replay


class Health(NamedTuple):
    label: str
    left: int
    full: int


def fighter_card(key: str, name: str, scores: str, health: Health, colour: str) -> Html:
    """A name, its scores, and a bar for what is left of its health. `key` is its `Combatant`'s."""
    bar = tag("i", style=f"width:{health.left / health.full:.1%};background:{colour}")
    return tag(
        "div",
        tag("b", name, class_="rb-name"),
        tag("span", f"{health.label} ", tag("b", health.left), f" of {health.full}"),
        tag("span", bar, class_="rb-health"),
        tag("small", scores),
        class_="rb-fighter",
        data_fighter=key,
    )


def _paragraph(title: str, said: Sequence[str], *, apart: bool) -> Html:
    """A few sentences run on. More get a line each, as do lines that the game has set `apart`."""
    line = "div" if apart or len(said) > _LONGEST_RUN_ON else "span"
    sentences = (tag(line, " ", unbroken(text)) for text in said)
    return tag("li", tag("b", f"{title}."), sentences)
