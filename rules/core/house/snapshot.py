"""All that a paused phase or a reading depends on, as a value that can be compared.

Two phases with equal snapshots will do the same from here on, whatever dice led to them. A
snapshot holds where each generator is paused, its live variables, and its hidden working values,
such as a `for` loop's iterator or the first half of a sum. Whatever cannot be seen into has no
snapshot, and is then never taken to equal anything.
"""

import dis
import gc
import sys
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cache, lru_cache
from itertools import count
from operator import is_
from types import (
    BuiltinFunctionType,
    CellType,
    CodeType,
    FrameType,
    FunctionType,
    GeneratorType,
    MappingProxyType,
    MethodType,
    ModuleType,
)
from typing import Any

from rules.core.house.budget import Budget
from rules.core.house.liveness import live_locals
from rules.core.prompts import Choice, Roll

_PLAIN = frozenset({int, str, bytes, range, type(None)})
"""Types whose values cannot change, and never equal a value of another of these types."""
_FIXED = (CodeType, ModuleType, Enum)
_LIBRARIES = sys.stdlib_module_names | {"rules"}
_GLOBAL_READS = ("LOAD_GLOBAL", "LOAD_NAME")
_UNSET = object()

_Parts = tuple[object, Sequence[object]]


class _OpaqueError(Exception):
    """Part of an object's state cannot be seen."""


class Snapshots:
    """Takes the snapshots for one solve.

    The system, and the globals that its code names, are the same in every snapshot unless a phase
    changes them. So they are only checked for change, which is much quicker than describing them.
    """

    def __init__(self, system: object, budget: Budget) -> None:
        self._system, self._budget = system, budget
        self._shared = _reachable(system)
        shared = self._shared.values()
        self._definitions = [each for each in shared if _is_readers_definition(each)]
        self._containers = [each for each in shared if _can_change(each)]
        self._first_contents = self._contents()
        self._by_identity: dict[int, object] = {}
        """What snapshots refer to by id. Keeping it stops the id from being used again."""

    def of(self, value: object, constant: object = None) -> Hashable | None:
        """A snapshot, or None if there can be none. It does not look inside `constant`."""
        contents, first = self._contents(), self._first_contents
        self._budget.spend(len(contents) // 32)
        unchanged = len(contents) == len(first) and all(map(is_, contents, first))
        try:
            if unchanged:
                return True, self._described([value], constant, self._shared)
            return False, self._described([value, self._system], constant, {})
        except _OpaqueError:
            return None

    def _contents(self) -> list[object]:
        contents = gc.get_referents(*self._containers)
        for definition in self._definitions:
            contents += _parts(definition)[1]
        return contents

    def _described(
        self, objects: list[object], constant: object, skipped: dict[int, object]
    ) -> Hashable:
        """Objects are numbered as they are met, so two names for one list differ from two lists."""
        numbers = {id(each): number for number, each in enumerate(objects)}
        description: list[object] = []
        for each in objects:  # The list grows as we go.
            kind, parts = self._parts_or_identity(each, skipped)
            description += kind, len(parts)
            for part in parts:
                if type(part) in _PLAIN:
                    description.append(part)
                elif part is constant or id(part) in skipped:
                    description.append(("same", id(part)))
                else:
                    number = numbers.setdefault(id(part), len(objects))
                    if number == len(objects):
                        objects.append(part)
                    description.append(("object", number))
        self._budget.spend(4 + len(objects) + len(description) // 8)
        return tuple(description)

    def _parts_or_identity(self, value: object, skipped: dict[int, object]) -> _Parts:
        if id(value) in skipped:
            return ("same", id(value)), ()
        try:
            kind, parts = _parts(value)
        except _OpaqueError:
            if id(value) not in self._shared:
                raise
            kind, parts = None, ()
        if kind is None:
            self._by_identity[id(value)] = value
            kind = "same", id(value)
        return kind, parts


def _reachable(root: object) -> dict[int, object]:
    found, waiting = {id(root): root}, [root]
    while waiting:
        try:
            _, parts = _parts(waiting.pop())
        except _OpaqueError:
            continue
        for part in parts:
            if type(part) not in _PLAIN and id(part) not in found:
                found[id(part)] = part
                waiting.append(part)
    return found


def _is_library(module: object) -> bool:
    return str(module).partition(".")[0] in _LIBRARIES


def _is_readers_definition(value: object) -> bool:
    if isinstance(value, FunctionType):
        return not _is_library(value.__globals__.get("__name__"))
    return isinstance(value, type) and not _is_library(value.__module__)


def _can_change(value: object) -> bool:
    unchanging = (*_FIXED, type, FunctionType, BuiltinFunctionType, Roll, Choice, frozenset)
    return not isinstance(value, unchanging) and type(value) is not tuple


def _parts(value: Any) -> _Parts:  # noqa: ANN401
    """What kind of thing a value is, and what it holds. A kind of None means this very object."""
    if split := _SPLITTERS.get(type(value)):
        return type(value), split(value)
    if isinstance(value, type):
        members = vars(value).items() if _is_readers_definition(value) else ()
        own = [part for name, part in members if callable(part) or not name.startswith("__")]
        return None, [*value.__bases__, *own]
    if isinstance(value, _FIXED) or type(value) is object:
        return None, ()
    return _copied_parts(value)


def _copied_parts(value: object) -> _Parts:
    """What `copy` would use to make another, which is all of an object's state."""
    try:
        recipe = value.__reduce_ex__(4)
    except Exception as error:
        raise _OpaqueError from error
    if isinstance(recipe, str):  # It is known by its name, as a built-in function is.
        return None, ()
    items = [list(each) if isinstance(each, Iterator) else each for each in recipe[3:]]
    attributes = getattr(value, "__dict__", None)
    return type(value), [type(value), attributes, *recipe[:3], *items]


def _generator_parts(generator: Any) -> list[object]:  # noqa: ANN401
    # The garbage collector alone can see the working values. It lists them after the variables.
    held = gc.get_referents(generator)
    frame, code = generator.gi_frame, generator.gi_code
    if frame is None:
        return []
    if generator.gi_running or not _sees_working_values():
        raise _OpaqueError
    return _frame_parts(frame, code, held)


def _frame_parts(frame: FrameType, code: CodeType, held: list[object]) -> list[object]:
    variables, live = frame.f_locals, live_locals(code, frame.f_lasti)
    held = [each for each in held if each is not frame and each is not variables]
    held_ids = list(map(id, held))
    parts: list[object] = [code, frame.f_lasti]
    for name in code.co_varnames:
        if name in variables and name not in code.co_cellvars:
            value = variables[name]
            if id(value) not in held_ids:
                raise _OpaqueError
            place = held_ids.index(id(value))
            del held[place], held_ids[place]
            if name in live:
                parts += name, value
    return parts + held


@cache
def _sees_working_values() -> bool:
    """Whether this Python shows them. If not, no paused phase has a snapshot."""

    def probe() -> Generator[None, int, None]:
        for _ in (0, 0):
            _ = (yield) + (yield)

    steps, seen = probe(), []
    next(steps)
    for answer in (1234, 0, 1234):
        steps.send(answer)
        held = gc.get_referents(steps)
        iterators = [each.__reduce__() for each in held if isinstance(each, Iterator)]
        seen.append((any(each is answer for each in held), iterators))
    return seen[0][0] and seen[0] != seen[2]


def _function_parts(function: FunctionType) -> list[object]:
    parts: list[object] = [function.__code__, function.__defaults__, function.__kwdefaults__]
    parts += function.__closure__ or ()
    if _is_readers_definition(function):
        names = function.__globals__
        parts += [names.get(name, _UNSET) for name in _globals_in(function.__code__)]
        parts += _pairs(vars(function))
    return parts


@lru_cache(maxsize=1024)  # Code objects never change.
def _globals_in(code: CodeType) -> tuple[str, ...]:
    names = [each.argval for each in dis.get_instructions(code) if each.opname in _GLOBAL_READS]
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names += _globals_in(inner)
    return tuple(dict.fromkeys(names))


def _pairs(mapping: Any) -> list[object]:  # noqa: ANN401
    return [part for pair in mapping.items() for part in pair]


def _as_text(value: object) -> list[object]:
    return [repr(value)]


def _listed(values: Iterable[object]) -> list[object]:
    return list(values)


_SPLITTERS: dict[type, Callable[[Any], Sequence[object]]] = {
    **dict.fromkeys((bool, float, count), _as_text),
    **dict.fromkeys((tuple, list, set, frozenset), _listed),
    **dict.fromkeys((dict, MappingProxyType), _pairs),
    **dict.fromkeys((Roll, Choice, CellType, MethodType), gc.get_referents),
    **dict.fromkeys((staticmethod, classmethod), lambda method: [method.__func__]),
    property: lambda member: [member.fget, member.fset],
    FunctionType: _function_parts,
    GeneratorType: _generator_parts,
}
