"""What the comparison stores."""

from rules.core.errors import whole_number
from rules.storage.explorers import explorer_slot

UNEVEN_TARGETS = 5, 95


def _check_target(target: int) -> None:
    whole_number("The chance in the uneven fight", target, *UNEVEN_TARGETS)


COMPARISON = explorer_slot("compare", "The systems compared", int, _check_target)
