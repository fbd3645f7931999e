"""The error for a manifest, manifest list or metadata file that is damaged or breaks the spec."""

from icelens.errors import UnreadableTable

REPAIR_ADVICE = "restore the file from a backup, or check the engine that wrote it"


def damaged_file(fault: str) -> UnreadableTable:
    """An error that gives the fault, and then what to do. Whoever read the file puts its path in front."""
    return UnreadableTable(f"{fault}; {REPAIR_ADVICE}")
