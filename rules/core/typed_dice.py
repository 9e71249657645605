"""The faces that a player types, as they are printed on real dice."""

import re
from collections.abc import Sequence

from rules.core.dice import Dice, Die, Faces, notation
from rules.core.errors import RulesError, is_number, refusal, whole_number
from rules.core.words import MINUS, as_typed, either

_D10, _D100 = 10, 100
_WORD = r"[^\s,;+]+"
_NUMBER = re.compile(r"[0-9]{1,9}")
_PLACE = re.compile(r"#([0-9]{1,9})")
_DASHES = str.maketrans(dict.fromkeys((MINUS, "\N{EN DASH}", "\N{EM DASH}"), "-"))


def checked_faces(label: str, dice: Dice, given: object) -> Faces:
    """The faces in a number, in text such as "3, 4", or in a list of numbers and faces' names."""
    values: Sequence[object]
    if isinstance(given, str):
        values = _words(dice, given)
    else:
        values = given if isinstance(given, list | tuple) else [given]

    percentiles = sum(map(_is_percentile, dice))
    in_pairs = percentiles > 0 and len(values) == len(dice) + percentiles
    if not in_pairs:
        _check_count(label, dice, values)
    left = iter(values)
    return tuple(
        _percentile(label, next(left), next(left))
        if in_pairs and _is_percentile(die)
        else _face(f"{label}: a {die}", die, next(left))
        for die in dice
    )


def recorded_faces(label: str, dice: Dice, recorded: Faces | str) -> Faces:
    """The faces in a game's record. It holds their places, whatever is printed on them."""
    if isinstance(recorded, str):
        return checked_faces(label, dice, recorded)
    _check_count(label, dice, recorded)
    return tuple(
        whole_number(f"{label}: a {die}", place, 1, die.sides)
        for die, place in zip(dice, recorded, strict=True)
    )


def _check_count(label: str, dice: Dice, values: Sequence[object]) -> None:
    if len(values) != len(dice):
        what = "face" if any(die.faces for die in dice) else "number"
        wanted = f"one {what}" if len(dice) == 1 else f"{len(dice)} {what}s, one for each die"
        raise RulesError(f"{label} ({notation(dice)}) needs {wanted}, but got {len(values)}.")


def _tidy(text: str) -> str:
    return " ".join(as_typed(text).translate(_DASHES).split())


def _words(dice: Dice, text: str) -> list[str]:
    """Split text into one word for each face. A face's name may hold spaces or plus signs."""
    names = {_tidy(face) for die in dice for face in die.faces} - {""}
    # Faces of one character each may be run together, as in "++0-".
    run_together = all(die.faces for die in dice) and all(len(name) == 1 for name in names)
    patterns = [
        re.escape(name) + (r"(?!\w)" if name[-1].isalnum() and not run_together else "")
        # The longest first, so that "hammer+" is not taken for "hammer" and a plus sign.
        for name in sorted(names, key=len, reverse=True)
    ]
    words = re.findall("|".join([*patterns, _WORD]), _tidy(text), re.IGNORECASE)
    joiners = {"and"} - {name.casefold() for name in names}
    return [word for word in words if word.casefold() not in joiners]


def _face(field: str, die: Die, value: object) -> int:
    """A face's name comes first. Any other number is a place, as when a plain die stands in."""
    if named := _named(die, value):
        return named
    if isinstance(value, str) and (place := _PLACE.fullmatch(value)):
        return whole_number(field, int(place[1]), 1, die.sides)
    number = _number(value)
    if die.faces and isinstance(number, str):
        raise refusal(field, either(map(repr, dict.fromkeys(die.faces))), value)
    # Real dice print these top faces as noughts.
    if (die.sides == _D10 and is_number(number) and number == 0) or (
        die.sides == _D100 and value == "00"
    ):
        return die.sides
    return whole_number(field, number, 1, die.sides)


def _named(die: Die, value: object) -> int | None:
    """The place of the first face with this name. Case counts only if it tells two apart."""
    if is_number(value) and abs(value) < 10**9 and value % 1 == 0:
        value = str(int(value))
    if not isinstance(value, str):
        return None
    for plain in (_tidy, _caseless):
        names = [plain(face) for face in die.faces]
        if plain(value) in names:
            return names.index(plain(value)) + 1
    return None


def _caseless(text: str) -> str:
    """Also without what leaves a number the same: "+1" and "01" are both 1."""
    text = _tidy(text).casefold()
    return str(int(text)) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else text


def _number(value: object) -> object:
    is_digits = isinstance(value, str) and _NUMBER.fullmatch(value)
    return int(str(value)) if is_digits else value


def _is_percentile(die: Die) -> bool:
    return die.sides == _D100 and not die.faces


def _percentile(label: str, first: object, second: object) -> int:
    """A tens die and a units die in either order, or two plain d10 with the tens first."""
    if _is_tens(second) and not _is_tens(first):
        first, second = second, first
    shown = _number(first)
    if not is_number(shown) or not (_is_tens(first) or shown in range(10)):
        raise refusal(f"{label}: the tens die", "00, 10, 20 and so on to 90", shown)
    tens = int(shown) if _is_tens(first) else 10 * int(shown)
    return tens + whole_number(f"{label}: the units die", _number(second), 0, 9) or _D100


def _is_tens(value: object) -> bool:
    number = _number(value)
    return value == "00" or (isinstance(number, int) and number in range(10, _D100, 10))
