"""Telling others of a change."""

from collections.abc import Callable
from typing import Generic, TypeVar

V = TypeVar("V")


class Followers:
    def __init__(self) -> None:
        self._followers: list[Callable[[], object]] = []

    def follow(self, follower: Callable[[], object]) -> None:
        """Have this called after each change."""
        self._followers.append(follower)

    def tell(self) -> None:
        for follower in self._followers:
            follower()


class Shared(Followers, Generic[V]):
    """A value that several forms use."""

    def __init__(self, value: V) -> None:
        super().__init__()
        self.value = value

    def set(self, value: V) -> None:
        if value != self.value:
            self.value = value
            self.tell()
