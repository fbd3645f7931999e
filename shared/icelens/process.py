"""Tunes the garbage collector in IceLens's own processes: a command or a Lambda. The library does not call this."""

import gc
import os

_WHILE_IMPORTING = 1_000_000  # new objects between collections. At the default, they take a fifth of a start
_AFTERWARDS = 100_000  # a large table makes many objects that all stay until it has been measured


def prepare_for_imports() -> None:
    """Put off garbage collection until the imports are done."""
    gc.set_threshold(_WHILE_IMPORTING)
    # IceLens multiplies no matrices, and the threads that numpy would start for that spin for a tenth of a second.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def freeze_the_imports() -> None:
    """Exempt the imported modules from garbage collection, as they stay until the process ends.

    Nothing happens unless `prepare_for_imports` was called.
    """
    if gc.get_threshold()[0] == _WHILE_IMPORTING:
        gc.freeze()
        gc.set_threshold(_AFTERWARDS)
