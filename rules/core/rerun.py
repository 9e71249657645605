"""Taking up a phase again, after the GM has changed the fight in the middle of it."""

from collections.abc import Hashable, Iterator
from contextlib import suppress

from rules.core.position import Position
from rules.core.prompts import Choice, Event, Prompt, Roll, S, Setup, Tell


def carried_over(old: Setup[S], position: Position[S], new: Setup[S], state: S) -> Position[S]:
    """The same point in the changed fight. Answers stand for as long as the same is asked."""
    asked, kept = _prompts(old, position), 0
    asked_now = _prompts(new, Position(state, position.given))
    for answer, before, now in zip(position.given, asked, asked_now, strict=False):
        if not _still_answers(answer, before, now):
            break
        kept += 1
    return Position(state, position.given[:kept])


def events_so_far(setup: Setup[S], position: Position[S]) -> list[object]:
    """What the phase has told the log already, as `comparable` gives it."""
    steps = _steps(setup, position)
    return [comparable(step) for step in steps if not isinstance(step, Roll | Choice)]


def comparable(event: Event) -> object:
    return event.words() if isinstance(event, Tell) else event


def _still_answers(answer: Hashable, before: Prompt, now: Prompt) -> bool:
    if isinstance(before, Roll):
        return isinstance(now, Roll) and (now.id, now.dice) == (before.id, before.dice)
    return (
        isinstance(now, Choice) and now.id == before.id and (now.write_in or answer in now.options)
    )


def _prompts(setup: Setup[S], position: Position[S]) -> Iterator[Prompt]:
    return (step for step in _steps(setup, position) if isinstance(step, Roll | Choice))


def _steps(setup: Setup[S], position: Position[S]) -> Iterator[Prompt | Event]:
    """Up to the first prompt with no answer. It is lazy, so an answer that is unfit is not sent."""
    phase, answers = setup.phase(position.state), iter(position.given)
    with suppress(StopIteration):
        step = next(phase)
        while True:
            yield step
            step = phase.send(next(answers) if isinstance(step, Roll | Choice) else None)
