"""A game in progress: its setup, a seed, and the answers so far."""

import reprlib
import secrets
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from copy import copy
from typing import Generic, NamedTuple, Self

from rules.core import dice
from rules.core.errors import RulesError, name, one_of, whole_number
from rules.core.log import LogEntry, Throw, as_text
from rules.core.position import Position, resume
from rules.core.prompts import (
    STALEMATE,
    Choice,
    Ending,
    Event,
    Heading,
    NewLine,
    Prompt,
    Roll,
    S,
    Setup,
    Tell,
)
from rules.core.rerun import carried_over, comparable, events_so_far
from rules.core.typed_dice import checked_faces, recorded_faces

MAX_SEED = 2**53 - 1  # The largest integer that survives JavaScript.
MAX_WRITE_IN = 200
MAX_ROLLS_A_MOVE = 200
"""Rolls that follow on for longer than this wait for another press."""
MAX_UNASKED = 20_000
"""How far a game runs on without the player. An answer counts each time its phase is rerun."""


class Answer(NamedTuple):
    """The faces that fell or the option taken, with the id of the prompt that asked."""

    prompt: str
    value: dice.Faces | str


EDIT = Answer("(edit)", ())
"""It stands in a record for a change that was made from outside the rules."""

Move = Sequence[tuple[str, dice.Faces | str]]
"""The answers that one press gave, and that one undo takes back."""


def new_seed() -> int:
    return secrets.randbelow(MAX_SEED)


class Game(Generic[S]):
    """One moment in a fight. A move returns the next moment and leaves this one as it was."""

    def __init__(self, setup: Setup[S], seed: int | None = None, *, start: S | None = None) -> None:
        self.setup = setup
        self.seed = new_seed() if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        self.round = 0
        self.steps = 0
        """How many answers it has had."""
        self.ending: str | None = None
        self.position = Position(setup.start if start is None else start)
        self._prompt: Prompt | None = None
        self._last_move: tuple[Self, Answer] | None = None
        self._undone: Self | None = None
        self.move: tuple[Answer, ...] = ()
        """The answers that led here from the moment that `undo` goes back to."""
        self._rolls_made: dict[str, int] = {}
        self._heading = "At the start"
        self._line = 0
        self._told: list[LogEntry] = []
        self._thrown: Throw | None = None
        self._run_to_prompt()

    @property
    def state(self) -> S:
        """How things stand."""
        return self.position.state

    @property
    def choice(self) -> Choice | None:
        """The decision that `choose` would make, if one is due."""
        return self._prompt if isinstance(self._prompt, Choice) else None

    @property
    def next_roll(self) -> Roll[Hashable] | None:
        """The roll that `roll` would make: one that is due, or that carrying on leads to."""
        prompt = self._carried_on()._prompt
        return prompt if isinstance(prompt, Roll) else None

    @property
    def started(self) -> bool:
        """Whether there is a move to undo."""
        return self._last_move is not None

    @property
    def answers(self) -> tuple[Answer, ...]:
        """The record. With the setup and the seed, `replay` makes this game from it."""
        return tuple(game._last_move[1] for game in self._history() if game._last_move)

    @property
    def moves(self) -> list[tuple[Answer, ...]]:
        """The same answers, move by move, for `resume`."""
        game, moves = self, []
        while game._undone:
            moves.append(game.move)
            game = game._undone
        return moves[::-1]

    @property
    def log(self) -> tuple[LogEntry, ...]:
        """The fight so far, in words."""
        return tuple(entry for game in self._history() for entry in game._told)

    @property
    def latest(self) -> tuple[LogEntry, ...]:
        """What the last move added to the log."""
        return tuple(entry for game in self._history(after=self._undone) for entry in game._told)

    @property
    def latest_throws(self) -> list[Throw]:
        """The dice that fell in the last move."""
        return [game._thrown for game in self._history(after=self._undone) if game._thrown]

    @property
    def was_edited(self) -> bool:
        """Whether the last move was made by `edited`."""
        return self.move == (EDIT,)

    def roll(self, faces: int | str | Sequence[int | str] | None = None) -> Self:
        """Make the next roll.

        Args:
            faces: What the player threw, such as `4`, `(3, 4)` or `"3 4"`. Without it, the seed
                rolls.
        """
        if faces is not None:
            return self._rolled(lambda roll: checked_faces(roll.label, roll.dice, faces))
        game = self._rolled()
        while len(game.move) < MAX_ROLLS_A_MOVE and (after := game.next_roll) and after.follows_on:
            game = game._rolled()._joined(game)
        return game

    def choose(self, option: str) -> Self:
        """Make the choice that is due.

        Args:
            option: The id of one of `choice.options`.
        """
        if self.choice is None:
            raise self._out_of_turn("choose")
        return self._carried_on(to=self.choice.id)._chosen(option, before=self)

    def edited(
        self,
        setup: Setup[S],
        state: S,
        words: Iterable[str],
        *,
        ending: str | None = None,
        keeps_roll: bool = True,
    ) -> Self:
        """Change the fight from outside its rules, as a GM may. Only a play panel can replay it.

        Args:
            setup: The set-up from now on.
            state: How things now stand.
            words: Lines for the log.
            ending: How the fight has ended, if it has.
            keeps_roll: Whether the answers so far in this phase stand, where they still can.
        """
        game = self._draft()
        game._note(EDIT, before=self)
        game._line += bool(self._line)
        if self.ending and ending:
            game._heading = "After the fight"
        for line in words:
            game._tell(line)
        game._line += bool(self._line)
        game.setup, game.position, game.ending, game._prompt = setup, Position(state), ending, None
        if ending is None:
            if keeps_roll:
                game.position = carried_over(self.setup, self.position, setup, state)
            game._run_to_prompt(() if self.ending else events_so_far(self.setup, self.position))
        return game

    def as_one_move(self, since: Self) -> Self:
        """The same moment, from which one `undo` takes back several moves.

        Args:
            since: The earlier moment that it goes back to.
        """
        game, earlier = copy(self), self
        while earlier is not since and earlier.undo() is not since:
            earlier = earlier.undo()
            game._joined(earlier)
        return self if earlier is self else game

    def undo(self) -> Self:
        """The game before the last move."""
        if self._undone is None:
            raise RulesError("There is nothing to undo: the fight has not begun.")
        return self._undone

    def replay(self, answers: Iterable[Answer]) -> Self:
        """Play a record from here. A choice that it never met goes the usual way.

        Args:
            answers: The `answers` of a game with the same set-up and seed.
        """
        return self.resume([answer] for answer in answers)

    def resume(self, moves: Iterable[Move]) -> Self:
        """Play a record from here, so that `undo` takes back the same moves as it did.

        Args:
            moves: The `moves` of a game with the same set-up and seed.
        """
        game = self
        for move in moves:
            for place, (prompt, value) in enumerate(move):
                after = game._answered(prompt, value)
                game = after._joined(game) if place else after
        return game

    def __repr__(self) -> str:
        text = as_text(self.log)
        if self._prompt:
            text.append(f"Next: {self._prompt.label}")
        return "\n".join(text)

    def _answered(self, prompt: str, value: dice.Faces | str) -> Self:
        ahead = self._carried_on(to=prompt)
        if ahead._prompt is None or ahead._prompt.id != prompt:
            due = repr(ahead._prompt.id) if ahead._prompt else "nothing more"
            step = f"Step {self.steps + 1} answers {reprlib.repr(prompt)}"
            raise RulesError(f"{step}, but the fight asks for {due}.")
        if ahead.choice:
            return ahead._chosen(value, before=self)
        return self._rolled(lambda roll: recorded_faces(roll.label, roll.dice, value or ()))

    def _rolled(self, thrown: Callable[[Roll[Hashable]], dice.Faces] | None = None) -> Self:
        """Make one roll. `thrown` gives its faces, if the seed is not to."""
        game = self._carried_on()
        roll = game._prompt
        if not isinstance(roll, Roll):
            raise self._out_of_turn("roll")
        fell = game._throw(roll)  # It is counted even if it is not used.
        if thrown:
            fell = thrown(roll)
        game._note(Answer(roll.id, fell), before=self)
        game._tell(f"{roll.label}: {dice.described(roll.dice, fell)}.")
        game._thrown = Throw(game._told[-1], roll, fell)
        game._give(roll.reading(fell))
        return game

    def _note(self, answer: Answer, before: Self) -> None:
        self._last_move, self._undone, self.move = (before, answer), before, (answer,)
        self.steps = before.steps + 1

    def _joined(self, before: Self) -> Self:
        """Make this move part of the one that led to `before`."""
        self._undone, self.move = before._undone, before.move + self.move
        return self

    def _draft(self) -> Self:
        game = copy(self)
        game._told, game._thrown = [], None
        return game

    def _carried_on(self, to: str | None = None) -> Self:
        """A draft of the next moment, past each usual option short of the prompt `to`."""
        game = self._draft()
        seen, unasked = set(), 0
        while (choice := game.choice) and choice.usual and choice.id != to:
            unasked += 1 + len(game.position.given)
            # Only the start of a phase is remembered, since a reading may not be hashable.
            at_start = not game.position.given
            if (at_start and game.state in seen) or unasked > MAX_UNASKED:
                break
            if at_start:
                seen.add(game.state)
            game._give(choice.usual)
        return game

    def _chosen(self, option: object, before: Self) -> Self:
        """Finish a draft by taking an option."""
        choice = self.choice
        assert choice is not None
        if choice.write_in:
            taken = name("Your answer", option, MAX_WRITE_IN)
        else:
            taken = one_of("The choice", option, list(choice.options))
        self._note(Answer(choice.id, taken), before)
        self._give(taken)
        return self

    def _give(self, answer: Hashable) -> None:
        self.position = self.position.after(answer)
        self._run_to_prompt()

    def _throw(self, roll: Roll[Hashable]) -> dice.Faces:
        """The seed's dice. Each kind of roll is counted apart, so no detour can change them."""
        made = self._rolls_made.get(roll.id, 0)
        self._rolls_made = {**self._rolls_made, roll.id: made + 1}
        return dice.rolled(roll.dice, f"{self.seed}/{roll.id}/{made}")

    def _run_to_prompt(self, heard: Container[object] = ()) -> None:
        """`heard` is what the phase told the log before an edit, and must not tell again."""

        def hear(event: Event) -> None:
            if not heard or comparable(event) not in heard:
                self._hear(event)

        seen, unasked = set(), 0
        while True:
            if unasked > MAX_UNASKED:
                raise RulesError(
                    "The fight goes on and on without asking the player for a roll or a choice. "
                    "Give it a way to reach an Ending, and stop any number that only grows."
                )
            unasked += 1 + len(self.position.given)
            step = resume(self.setup, self.position, hear)
            if isinstance(step, Roll) and step.unseen:
                self.position = self.position.after(step.reading(self._throw(step)))
            elif not isinstance(step, Position):
                break
            elif step in seen:  # Round and round with nothing to ask.
                step = Ending(STALEMATE, step.state)
                break
            else:
                seen.add(step)
                self.position, heard = step, ()
        if isinstance(step, Ending):
            self.position, self.ending, self._prompt = Position(step.state), step.name, None
        else:
            self._prompt = step

    def _hear(self, event: Event) -> None:
        if isinstance(event, Tell):
            self._tell(event.words())
        elif isinstance(event, Heading):
            self._heading = event.title
        elif isinstance(event, NewLine):
            self._line += 1
        else:
            self.round += 1
            self._heading = f"Round {self.round}"

    def _tell(self, text: str) -> None:
        self._told.append(LogEntry(self.round, text, self._heading, self._line))

    def _history(self, after: Self | None = None) -> Iterator[Self]:
        games = [self]
        while (move := games[-1]._last_move) and move[0] is not after:
            games.append(move[0])
        return reversed(games)

    def _out_of_turn(self, move: str) -> RulesError:
        due = f"next comes: {self._prompt.label}" if self._prompt else "the fight is over."
        return RulesError(f"There is nothing to {move}; {due}")
