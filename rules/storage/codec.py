"""Frozen values to plain data, and back by their annotations.

The data never names a type, so it cannot choose what gets made. Every field is written, so a
default that changes later changes no save; and a field that is added later may have a default.
"""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rules.core.errors import RulesError, refusal
from rules.storage.document import Prewritten, written

Kind = Any
"""A type as an annotation writes it."""

_SCALARS = {str: "text", int: "a whole number", bool: "true or false", NoneType: "null"}


class _MisfitError(RulesError):
    """The data has the wrong shape for a kind, so the next member of a union may be tried."""


class WrittenOnce:
    """For a frozen record that is large, and is saved again with each move."""

    @cached_property
    def prewritten(self) -> Prewritten:
        part = Prewritten()
        part.json = written(_encoded_fields(self))
        return part


def encode(value: object) -> object:
    """Data for `written`."""
    if type(value) in _SCALARS or isinstance(value, Prewritten):
        return value
    if type(value) in {list, tuple}:
        return [encode(each) for each in cast("Sequence[object]", value)]
    if isinstance(value, WrittenOnce):
        return value.prewritten
    if isinstance(value, Enum):
        return value.name.lower()
    kind: Kind = type(value)
    if _is_record(kind):
        return _encoded_fields(value)
    if isinstance(value, Mapping):
        return {key: encode(each) for key, each in value.items()}
    raise TypeError(f"A {type(value).__name__} cannot be stored.")


def _encoded_fields(record: object) -> dict[str, object]:
    kind: Kind = type(record)
    return {name: encode(getattr(record, name)) for name in _names(kind)}


def decode(kind: Kind, data: object, where: str = "It") -> Any:  # noqa: ANN401
    """The value that `data` stands for. `where` is what to call it in a refusal."""
    if type(kind) is type and kind in _SCALARS:
        return _scalar(kind, data, where)
    if kind is Any:
        return _plain(data, where)
    origin, parts = _bare(kind), get_args(kind)
    if origin in {Union, UnionType}:
        return _either(parts, data, where)
    if origin is Literal:
        return _named({each: each for each in parts}, data, where)
    if origin in {tuple, Sequence, Iterable}:
        return _items(parts if origin is tuple else (*parts, ...), data, where)
    if origin is Mapping:
        return {
            key: decode(parts[1], each, f"“{key}”") for key, each in _keyed(data, where).items()
        }
    if issubclass(origin, Enum):
        return _named({each.name.lower(): each for each in origin}, data, where)
    return _record(kind, _keyed(data, where), where)


def _misfit(where: str, allowed: str, data: object) -> _MisfitError:
    return _MisfitError(*refusal(where, allowed, data).args)


def _scalar(kind: type, data: object, where: str) -> object:
    if type(data) is not kind:
        raise _misfit(where, _SCALARS[kind], data)
    # JSON can hold half a character, which no file or page can.
    return data.encode(errors="replace").decode() if isinstance(data, str) else data


def _plain(data: object, where: str) -> object:
    """Data that is left for its own system to decode."""
    if isinstance(data, dict):
        return {key: _plain(each, where) for key, each in data.items()}
    if isinstance(data, list):
        return [_plain(each, where) for each in data]
    return _scalar(type(data) if type(data) in _SCALARS else int, data, where)


def _either(kinds: Sequence[Kind], data: object, where: str) -> object:
    if data is None and NoneType in kinds:
        return None
    *others, last = (kind for kind in kinds if kind is not NoneType)
    for kind in others:
        if kind not in _SCALARS or type(data) is kind:
            try:
                return decode(kind, data, where)
            except _MisfitError:
                continue
    return decode(last, data, where)


def _named(options: Mapping[Any, object], data: object, where: str) -> object:
    if type(data) in _SCALARS and data in options:
        return options[data]
    raise _misfit(where, "one of " + ", ".join(map(repr, options)), data)


def _items(kinds: Sequence[Kind], data: object, where: str) -> tuple[object, ...]:
    if not isinstance(data, list):
        raise _misfit(where, "a list", data)
    if kinds[-1] is ...:
        kinds = [kinds[0]] * len(data)
    if len(kinds) != len(data):
        raise _misfit(where, f"a list of {len(kinds)}", data)
    within = where if where.startswith("Each") else f"Each part of {where}"
    return tuple(decode(kind, each, within) for kind, each in zip(kinds, data, strict=True))


def _keyed(data: object, where: str) -> dict[str, object]:
    if not isinstance(data, dict):
        raise _misfit(where, "a set of named values", data)
    return data


def _record(kind: Kind, data: dict[str, object], where: str) -> object:
    make, hints = _bare(kind), _hints(kind)
    if unknown := [name for name in data if name not in hints]:
        raise _MisfitError(f"{where} holds {reprlib.repr(unknown[0])}, which means nothing here.")
    if missing := [name for name in _required(make) if name not in data]:
        raise _MisfitError(f"{where} has no “{missing[0]}”.")
    return make(**{name: decode(hints[name], each, f"“{name}”") for name, each in data.items()})


def _bare(kind: Kind) -> Kind:
    return get_origin(kind) or kind


def _is_record(kind: type) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


@cache
def _names(kind: Kind) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else tuple(kind._fields)


@cache
def _required(kind: Kind) -> list[str]:
    if is_dataclass(kind):
        return [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
    return [name for name in kind._fields if name not in kind._field_defaults]


@cache
def _hints(kind: Kind) -> dict[str, Kind]:
    """Each field's kind, with a generic record's parameters filled in."""
    record = _bare(kind)
    given = dict(zip(getattr(record, "__parameters__", ()), get_args(kind), strict=True))

    def filled(hint: Kind) -> Kind:
        if isinstance(hint, TypeVar):
            return given[hint]
        open_ones = getattr(hint, "__parameters__", ())
        return hint[tuple(given[each] for each in open_ones)] if open_ones else hint

    hints = get_type_hints(record)
    return {name: filled(hints[name]) for name in _names(record)}
