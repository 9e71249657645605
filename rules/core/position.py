"""A point in a fight, and how to run a phase up to it."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple

from rules.core.prompts import Choice, Ending, Event, Prompt, Roll, S, Setup


class Position(NamedTuple, Generic[S]):
    """The state at the start of a phase, and the readings and options given to it since."""

    state: S
    given: tuple[Hashable, ...] = ()

    def after(self, answer: Hashable) -> "Position[S]":
        return Position(self.state, (*self.given, answer))


def resume(
    setup: Setup[S], position: Position[S], hear: Callable[[Event], object] | None = None
) -> Prompt | Position[S] | Ending[S]:
    """What follows `position`: a prompt, the start of the next phase, or an ending.

    A generator cannot be copied, so the phase is run again from its start. `hear` gets the
    events that come after the last answer.
    """
    phase = setup.phase(position.state)
    given, used = position.given, 0
    try:
        step = next(phase)
        while True:
            if isinstance(step, Roll | Choice):
                if used == len(given):
                    return step
                step = phase.send(given[used])
                used += 1
            else:
                if hear and used == len(given):
                    hear(step)
                step = next(phase)
    except StopIteration as stop:
        result: S | Ending[S] = stop.value
        return result if isinstance(result, Ending) else Position(result)
