"""Tunes a process that is IceLens's own: a command or a Lambda. The library leaves its host as it is."""

import gc
import os

_WHILE_IMPORTING = 1_000_000  # objects between collections. Searching the imports would take a fifth of a start
_AFTERWARDS = 100_000  # a large table makes many objects that all stay until it has been measured


def prepare_for_imports() -> None:
    gc.set_threshold(_WHILE_IMPORTING)
    # IceLens multiplies no matrices, and the threads that numpy would start for that spin for a tenth of a second.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def freeze_the_imports() -> None:
    """They stay until the process ends, so no collection need look through them. Only a prepared process does it."""
    if gc.get_threshold()[0] == _WHILE_IMPORTING:
        gc.freeze()
        gc.set_threshold(_AFTERWARDS)
