"""The one error that readers see, and the checks that raise it."""

import reprlib
from collections.abc import Sequence
from numbers import Real
from typing import TypeGuard, TypeVar

from rules.core.words import either

T = TypeVar("T")

MAX_NAME = 60


class RulesError(ValueError):
    """Something the rules do not allow. The message names the field and what is allowed."""


class TooLargeError(RulesError):
    """A fight is past the budget for solving it."""

    def __init__(self) -> None:
        super().__init__("This fight is too large to solve exactly. Try a smaller one.")


class TooLongError(RulesError):
    """A fight is past the budget for simulating it."""

    def __init__(self) -> None:
        super().__init__(
            "This fight is too large to solve, and too long to simulate. "
            "Try fewer enemies, or less HP or Soak."
        )


def refusal(field: str, allowed: str, value: object) -> RulesError:
    """Word a refusal, keeping a huge value short."""
    try:
        shown = reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        shown = "a number that long"
    return RulesError(f"{field} must be {allowed}, not {shown}.")


def is_number(value: object) -> TypeGuard[float]:
    """Whether `value` is a real number of any type. True and False are not."""
    return isinstance(value, Real) and not isinstance(value, bool)


def whole_number(field: str, value: object, low: int, high: int) -> int:
    """Return `value` as an int. 12.0 is whole; NaN is not."""
    if is_number(value) and low <= value <= high and value % 1 == 0:
        return int(value)
    raise refusal(field, f"a whole number from {low} to {high}", value)


def one_of(field: str, value: object, allowed: Sequence[T]) -> T:
    """Return the allowed value that `value` is. Types must match, so 1 is not True."""
    for option in allowed:
        if isinstance(value, type(option)) and value == option:
            return option
    raise refusal(field, either(map(repr, allowed)), value)


def word(field: str, value: object, allowed: Sequence[str]) -> str:
    """Return the allowed word that `value` is, in any case and with any stray spaces."""
    tidy = value.strip().lower() if isinstance(value, str) else value
    return one_of(field, tidy if tidy in allowed else value, allowed)


def word_or_none(field: str, value: object, allowed: Sequence[str]) -> str | None:
    """The same, for a word that may be left out."""
    return None if value is None else word(field, value, allowed)


def instance(field: str, value: object, kind: type[T]) -> T:
    """Return `value` if it is a `kind`."""
    if not isinstance(value, kind):
        raise refusal(field, f"made with {kind.__name__}(...)", value)
    return value


def instances(field: str, values: object, kind: type[T]) -> tuple[T, ...]:
    """Return a list or tuple of `kind`s as a tuple."""
    if not (isinstance(values, list | tuple) and all(isinstance(each, kind) for each in values)):
        raise refusal(field, f"a list of {kind.__name__} values", values)
    return tuple(values)


def name(field: str, value: object, longest: int = MAX_NAME) -> str:
    """Return a name, or other short text, without its stray spaces."""
    if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
        raise refusal(field, f"text of 1 to {longest} characters", value)
    return value.strip()


def settle(frozen: object, **checked: object) -> None:
    """Store the checked values in a frozen dataclass that is being made."""
    for field, value in checked.items():
        object.__setattr__(frozen, field, value)
