"""Telling others of a change."""

from collections.abc import Callable


class Listeners:
    def __init__(self) -> None:
        self._followers: list[Callable[[], object]] = []

    def follow(self, follower: Callable[[], object]) -> None:
        """Have this called after each change."""
        self._followers.append(follower)

    def tell(self) -> None:
        for follower in self._followers:
            follower()
