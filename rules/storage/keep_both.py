"""Opening a save file without losing anything that the browser holds."""

from dataclasses import replace
from typing import Any

from rules.storage.codec import encode
from rules.storage.document import written
from rules.storage.save_file import Saves
from rules.storage.sheets.kinds import LISTS
from rules.storage.sheets.merging import merged
from rules.storage.slot import SetAside, SlotContents
from rules.storage.slots import slot_named


def keep_both(mine: Saves, theirs: Saves, about: str) -> dict[str, SlotContents[Any]]:
    """What to store for each of a file's slots. `mine` has those that it clashes with.

    Lists are joined. Rulings and tables stay the reader's. A panel shows the file's work, under
    the file's own rulings, and sets the reader's aside as a link does, called `about`.
    """
    shared = {name: _joined(name, mine[name], theirs[name]) for name in mine if _is_shared(name)}
    lent = [name for name, (_, differs) in shared.items() if differs]
    saves = {}
    for name, contents in theirs.items():
        if _is_shared(name):
            saves[name] = shared[name][0] if name in shared else contents
        else:
            aside = _set_aside(mine[name], contents, about) if name in mine else contents.aside
            saves[name] = SlotContents(contents.value, (*contents.borrowed, *lent), aside)
    return saves


def _is_shared(name: str) -> bool:
    return slot_named(name).shared


def _joined(
    name: str, mine: SlotContents[Any], theirs: SlotContents[Any]
) -> tuple[SlotContents[Any], bool]:
    """Both in one, and whether any part of the file's is not in it as it was."""
    lists = [each for each in LISTS.values() if each.slot.name == name]
    value, differs = mine.value, not lists
    for each in lists:
        new = each.items(theirs.value)
        both = merged(each.sheet, each.items(value), new, replace=False).items
        value = each.with_items(value, both, alone=each.is_alone(value))
        differs = differs or not set(new) <= set(both)
    slot_named(name).check(value)
    return replace(mine, value=value), differs


def _set_aside(
    mine: SlotContents[Any], theirs: SlotContents[Any], about: str
) -> tuple[SetAside[Any], ...]:
    """Each version once, so that opening the same file again adds nothing."""
    versions: dict[str, SetAside[Any] | None] = {written(encode(theirs.value)): None}
    for each in (SetAside(about, mine.value, mine.borrowed), *mine.aside, *theirs.aside):
        versions.setdefault(written(encode(each.value)), each)
    return tuple(each for each in versions.values() if each)
