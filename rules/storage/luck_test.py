"""The record of a test of luck, which the play panel and the bench store with any fight."""

from typing import TYPE_CHECKING, Any

from rules import catalogue

if TYPE_CHECKING:
    LuckTest = Any
else:
    LuckTest = catalogue.addon("saves").TestRecord
