"""Small fights that belong to no system, for testing the core."""

from dataclasses import dataclass

from rules.core.dice import D6, Die, total
from rules.core.prompts import NEW_ROUND, Choice, Ending, Roll, Tell


@dataclass(frozen=True)
class Board:
    """Square 0 is the start. A square is (who moves, where to): side 1, side -1, or 0 for a die."""

    squares: tuple
    start = 0
    endings = ("win", "draw", "lose", "stalemate")

    def phase(self, square):
        side, targets = self.squares[square]
        yield NEW_ROUND
        if side:
            options = {str(n): str(target) for n, target in enumerate(targets)}
            way = int((yield from Choice("way", "Which way?", options, side=side)))
        else:
            way = (yield from Roll("way", "Which way", (Die(len(targets)),), total)) - 1
        target = targets[way]
        return Ending(target, square) if isinstance(target, str) else target


@dataclass(frozen=True)
class Race:
    """Roll a d6 until the total reaches `goal`. A later edition lets the runner give up."""

    goal: int = 30
    may_give_up: bool = False
    start = 0
    endings = ("win", "lose")

    def phase(self, distance):
        yield NEW_ROUND
        choice = Choice("go_on", "Go on?", {"run": "Run", "stop": "Stop"}, usual="run")
        if self.may_give_up and (yield from choice) == "stop":
            return Ending("lose", distance)
        distance += yield from Roll("stride", "Stride", D6, total)
        yield Tell(lambda: f"At {distance}.")
        return Ending("win", distance) if distance >= self.goal else distance
