"""Choices whose options stand for something."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.core.prompts import Choice, Steps
from rules.everhammer.tracker.state import Battle

T = TypeVar("T")

Menu = dict[str, tuple[str, T]]
"""For each option's id, its words and what it stands for."""


Move = Callable[[], Steps[Battle]] | Battle
"""What an option leads to: more steps, or straight to a new state."""


def pick(
    choice_id: str, question: str, menu: Mapping[str, tuple[str, T]], usual: str | None = None
) -> Steps[T]:
    """Ask, and return what the chosen option stands for."""
    labels = {option: words for option, (words, _) in menu.items()}
    return menu[(yield from Choice(choice_id, question, labels, usual))][1]


def choose(
    choice_id: str, question: str, menu: Menu[Move], usual: str | None = None
) -> Steps[Battle]:
    """Ask, and make the chosen move."""
    move = yield from pick(choice_id, question, menu, usual)
    return move if isinstance(move, Battle) else (yield from move())
