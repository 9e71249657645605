"""What the worker calls once Python is running."""

import gc
import sys
from collections.abc import Callable

from .spare_modules import SpareModules
from .spare_packs import SparePacks

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def start(
    post: Callable[[str], object],
    download: Callable[[str], object],
    install: Callable[[str], object],
) -> object:
    """The function that takes the page's messages."""
    # Nearly all that start-up makes is kept, so looking for garbage often would find none.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.meta_path.extend([SpareModules(download), SparePacks(install)])
    from .bridge import Bridge  # noqa: PLC0415 - after the settings above.

    return Bridge(post).receive
