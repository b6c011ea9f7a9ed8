"""Importing large libraries without the garbage collector's cost."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Hide everything that the block creates from the garbage collector, for good.

    Imported modules live as long as the process. Without this, each full collection walks a million of their objects,
    which slows the start and later stalls deliveries.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
