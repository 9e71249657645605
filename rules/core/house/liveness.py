"""Which local variables a paused function may still read, from its bytecode.

When a loop comes round, its variables hold what the last turn left. Most are about to be
overwritten, and ignoring those lets the two turns be seen as one position. In any doubt, a
variable counts as live.
"""

import dis
from functools import lru_cache
from types import CodeType

_READS_ANY_LOCAL = {"locals", "vars", "dir", "eval", "exec", "super", "f_locals"}
_NEVER_FALLS_THROUGH = {
    "JUMP_BACKWARD",
    "JUMP_BACKWARD_NO_INTERRUPT",
    "JUMP_FORWARD",
    "RAISE_VARARGS",
    "RERAISE",
    "RETURN_CONST",
    "RETURN_VALUE",
}
_JUMPS = {*dis.hasjrel, *dis.hasjabs}


@lru_cache(maxsize=1024)  # Code objects never change.
def live_locals(code: CodeType, offset: int) -> frozenset[str]:
    """The locals that may be read before they are next assigned, from this offset on."""
    if _READS_ANY_LOCAL.intersection(code.co_names):
        return frozenset(code.co_varnames)
    bytecode = dis.Bytecode(code)
    instructions = list(bytecode)
    following = _following(instructions, bytecode)
    live: dict[int, set[str]] = {each.offset: set() for each in instructions}
    changed = True
    while changed:
        changed = False
        for each in reversed(instructions):
            onward, handlers = following[each.offset]
            written, read = _effect(each)
            names = read.union(
                *(live[to] - written for to in onward), *(live[to] for to in handlers)
            )
            if names != live[each.offset]:
                live[each.offset], changed = names, True
    return frozenset(live[max(start for start in live if start <= max(offset, 0))])


def _following(
    instructions: list[dis.Instruction], bytecode: dis.Bytecode
) -> dict[int, tuple[list[int], list[int]]]:
    """For each instruction, where it can lead: in the ordinary way, and by an exception."""
    entries = bytecode.exception_entries  # type: ignore[attr-defined]
    following = {}
    for each, after in zip(instructions, [*instructions[1:], None], strict=True):
        onward = [each.argval] if each.opcode in _JUMPS else []
        if after and each.opname not in _NEVER_FALLS_THROUGH:
            onward.append(after.offset)
        handlers = [entry.target for entry in entries if entry.start <= each.offset < entry.end]
        following[each.offset] = onward, handlers
    return following


def _effect(instruction: dis.Instruction) -> tuple[set[str], set[str]]:
    """The locals that an instruction overwrites, and those that it may read."""
    if instruction.opcode not in dis.haslocal:
        return set(), set()
    names = instruction.argval if isinstance(instruction.argval, tuple) else (instruction.argval,)
    if instruction.opname in ("STORE_FAST", "STORE_FAST_STORE_FAST"):
        return set(names), set()
    if instruction.opname == "STORE_FAST_LOAD_FAST":
        return {names[0]}, {names[1]} - {names[0]}
    return set(), set(names)
