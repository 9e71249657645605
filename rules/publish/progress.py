"""Signs of life during long steps."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_TICK_SECONDS = 1.5


@contextmanager
def step(label: str) -> Iterator[None]:
    """Print the label, then dots until the work is done."""
    finished = threading.Event()

    def tick() -> None:
        while not finished.wait(_TICK_SECONDS):
            print(".", end="", flush=True)

    print(f"{label} ", end="", flush=True)
    began, outcome = time.monotonic(), "stopped"
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
        outcome = f"done in {time.monotonic() - began:.0f} s"
    finally:
        finished.set()
        ticker.join()
        print(f" {outcome}", flush=True)
