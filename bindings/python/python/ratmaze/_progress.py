"""Showing how far long work has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from ._arguments import Progress

QUIET_SECONDS = 1


@contextmanager
def reporter(progress: Progress) -> Iterator[Callable[[int, int], object]]:
    """The user's own callback, or one that keeps a line on standard error until the work ends."""
    if callable(progress):
        yield progress
        return
    began, line = monotonic(), ""

    def show(done: int, total: int) -> None:
        nonlocal line
        seconds = monotonic() - began
        if seconds >= QUIET_SECONDS and (
            _is_watched() if progress is None else progress
        ):
            line = f"ratmaze: {done / max(total, 1):4.0%} after {seconds:.0f} s"
            print(end=f"\r{line}", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if line:
            print(end=f"\r{' ' * len(line)}\r", file=sys.stderr, flush=True)


def _is_watched() -> bool:
    """Whether standard error is a terminal or a notebook."""
    return "ipykernel" in sys.modules or (
        sys.stderr is not None and sys.stderr.isatty()
    )
