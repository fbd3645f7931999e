"""Tunes the garbage collector in IceLens's own processes: a command or a Lambda. The library does not call this."""

import gc
import os

_WHILE_IMPORTING = 1_000_000  # new objects between collections. By default those take a fifth of the start-up
_AFTERWARDS = 100_000  # still high, as reading a large table makes many objects that stay until the read ends


def prepare_for_imports() -> None:
    """Put off garbage collection until the imports are done."""
    gc.set_threshold(_WHILE_IMPORTING)
    # IceLens multiplies no matrices, and numpy's threads for that would burn a tenth of a second of CPU.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def freeze_the_imports() -> None:
    """Exempt the imported modules from garbage collection, as they stay until the process ends.

    Nothing happens unless `prepare_for_imports` was called.
    """
    if gc.get_threshold()[0] == _WHILE_IMPORTING:
        gc.freeze()
        gc.set_threshold(_AFTERWARDS)
