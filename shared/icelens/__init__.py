"""IceLens: a health monitor for Apache Iceberg lakehouses. docs/library.md describes `inspect` and `scan`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from icelens.errors import IceLensError
    from icelens.library import inspect, scan
    from icelens.models.inspection import Inspection

__all__ = ["IceLensError", "Inspection", "inspect", "scan"]


def __getattr__(name: str) -> Any:
    """Import the public names on first use, so that the commands and the Lambda handlers start without them."""
    if name not in __all__:
        raise AttributeError(f"module 'icelens' has no attribute {name!r}")
    from icelens import library

    return getattr(library, name)
