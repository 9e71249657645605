"""Counting a pool that has too many throws to try, if its reading only compares each die.

The reading is called with stand-ins for the faces. Each comparison, such as `face >= 5`, is
answered yes in one call and no in another, so twelve dice need 2**12 calls and not 6**12. Nothing
is supposed about the reading: the order of the dice may matter, and any other use of a face ends
the attempt.
"""

import dis
import gc
import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from math import prod
from types import CodeType
from typing import Any, NoReturn

from rules.core.dice import Dice, Reading
from rules.core.house.budget import Budget
from rules.core.house.watchdog import Watchdog

MAX_CALLS = 2**15
MAX_SIDES = 1000

_CALLS_TO_JUDGE_BY = 500

# With these, code could tell a stand-in from a number without the stand-in knowing.
_PRYING_NAMES = {"type", "id", "callable", "dir", "hasattr", "getattr", "is_", "is_not"}

_Comparison = Callable[[Any, Any], bool]


class _NotAComparisonError(Exception):
    pass


def count_by_comparisons(
    dice: Dice, reading: Reading[Hashable], budget: Budget
) -> Counter[Hashable] | None:
    """The throws that give each result, or None if they cannot be counted in this way."""
    if any(die.sides > MAX_SIDES for die in dice):
        return None
    ways: Counter[Hashable] = Counter()
    waiting: list[list[bool]] = [[]]
    watchdog = Watchdog()
    calls, done = 0, 0.0
    # Each yes or no halves what a call covers, so the first calls show how many it would take.
    while calls <= max(_CALLS_TO_JUDGE_BY, MAX_CALLS * done):
        budget.spend(2 * len(dice))
        call = _Call(dice, waiting)
        try:
            with _no_collection(), watchdog:
                result = reading(call.faces)
            # The lowest and the highest real throws of this kind must agree with it.
            if any(reading(tuple(map(pick, call.possible))) != result for pick in (min, max)):
                return None
            ways[result] += prod(map(len, call.possible))
        except Exception:  # noqa: BLE001 - a fault of the reading's own will show on real dice.
            return None
        if not waiting:
            return None if any(map(_may_pry, watchdog.code_run.values())) else ways
        calls, done = calls + 1, done + 0.5**call.asked
    return None


@contextmanager
def _no_collection() -> Iterator[None]:
    """The garbage collector runs other people's code, which would pass for the reading's."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _may_pry(code: CodeType) -> bool:
    """Whether code might treat a stand-in unlike a number, and not fail."""
    if _PRYING_NAMES.intersection(code.co_names):
        return True
    for before, each in pairwise(dis.get_instructions(code)):
        # Python 3.14 itself asks "is this the built-in any, all or tuple?", which is harmless.
        asks_identity = each.opname == "IS_OP" and before.opname != "LOAD_COMMON_CONSTANT"
        catches_errors = each.opname == "PUSH_EXC_INFO"
        if asks_identity or catches_errors:
            return True
    return False


class _Call:
    """One call of the reading. It takes its answers from `waiting`, and adds those it passes by."""

    def __init__(self, dice: Dice, waiting: list[list[bool]]) -> None:
        self._waiting = waiting
        self._answers = waiting.pop()
        self.asked = 0
        self.possible = [list(range(1, die.sides + 1)) for die in dice]
        """For each die, the faces that fit the answers so far."""
        self.faces: Any = tuple(_Face(self, place) for place in range(len(dice)))

    def compare(self, place: int, comparison: _Comparison, other: object) -> bool:
        if type(other) not in (int, float):
            raise _NotAComparisonError
        possible = self.possible[place]
        passing = [face for face in possible if comparison(face, other)]
        if len(passing) in (0, len(possible)):
            return bool(passing)
        if self.asked == len(self._answers):
            self._waiting.append([*self._answers, True])
            self._answers.append(False)
        answer = self._answers[self.asked]
        self.asked += 1
        self.possible[place] = passing if answer else sorted({*possible} - {*passing})
        return answer


def _comparing(comparison: _Comparison) -> Any:  # noqa: ANN401
    return lambda face, other: face._call.compare(face._place, comparison, other)


def _refuse(*_arguments: object) -> NoReturn:
    raise _NotAComparisonError


class _Face:
    """A stand-in for one die's face."""

    def __init__(self, call: _Call, place: int) -> None:
        self._call, self._place = call, place

    __lt__ = _comparing(operator.lt)
    __le__ = _comparing(operator.le)
    __gt__ = _comparing(operator.gt)
    __ge__ = _comparing(operator.ge)
    __eq__ = _comparing(operator.eq)
    __ne__ = _comparing(operator.ne)
    # Any object has these, so without this they would give a wrong answer and not an error.
    __hash__ = __repr__ = __str__ = __format__ = _refuse
    __class__ = property(_refuse)
