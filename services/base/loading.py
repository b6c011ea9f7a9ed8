"""Importing large libraries without the garbage collector's cost."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """What is made in here lives as long as the process, so the collector skips it, now and from now on.

    Otherwise each full collection walks a million objects, which slows the start and later stalls deliveries.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
