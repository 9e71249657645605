"""Choices whose options stand for something."""

from collections.abc import Mapping
from typing import TypeVar

from rules.core.prompts import Choice, Steps

T = TypeVar("T")

Menu = dict[str, tuple[str, T]]
"""For each option's id, its words and what it stands for."""


def pick(
    choice_id: str, question: str, menu: Mapping[str, tuple[str, T]], usual: str | None = None
) -> Steps[T]:
    """Ask, and return what the chosen option stands for."""
    labels = {option: words for option, (words, _) in menu.items()}
    return menu[(yield from Choice(choice_id, question, labels, usual))][1]
