"""Settings of Python itself that a run needs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_FRAMES = 10_000  # enough for the deepest nesting that `limits` admits


def tune() -> None:
    """A run makes millions of objects that live on, and collecting among them would take a fifth of its time.

    `Project.make_room` collects when there is something to gain.
    """
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES))
    gc.disable()


@contextmanager
def tuned() -> Iterator[None]:
    frames, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    tune()
    try:
        yield
    finally:
        sys.setrecursionlimit(frames)
        if was_collecting:
            gc.enable()
