"""Checks the counts in a snapshot's summary and its manifest list against the manifests' entries.

Where they disagree, IceLens believes the entries. A `Digest` is the list of one manifest's live files, with its counts
of entries. A `Layout` is all the current snapshot's live files, grouped by partition.
"""

from msgspec import Struct

from icelens.iceberg.damage import damaged_file
from icelens.iceberg.digest import DATA, Digest
from icelens.iceberg.layout import Layout
from icelens.iceberg.manifest_list import ListedManifest
from icelens.iceberg.metadata import SnapshotJson, count_in


def refuse_truncated_manifest(listed: ListedManifest, digest: Digest) -> None:
    """Raises if a manifest has both fewer bytes and fewer entries than the manifest list says.

    Avro has no end mark, so a file cut between blocks looks whole. The length alone proves nothing, as manifest lists
    often record a wrong one.
    """
    entry_count = sum(digest.entry_counts)
    listed_count = sum(listed.entry_counts) if listed.entry_counts else 1  # with no counts, expect at least one entry
    if listed.length is not None and digest.length < listed.length and entry_count < listed_count:
        raise damaged_file(
            f"the file is truncated: it has {digest.length:,} of {listed.length:,} bytes and {entry_count:,} entries"
        )


def refuse_truncated_list(snapshot: SnapshotJson, manifests: list[ListedManifest]) -> None:
    """Raises if a manifest list is empty although the snapshot's summary counts data files."""
    if not manifests and count_in(snapshot.read_summary(), "total-data-files"):
        raise damaged_file("the file is truncated: it lists no manifest, but the snapshot has data files")


class WrongTotal(Struct):
    """A total in a snapshot's summary that differs from what the manifests' entries add up to."""

    key: str  # the summary's key, such as total-records
    claimed: int
    actual: int


def find_wrong_totals(layout: Layout) -> list[WrongTotal]:
    """The totals in the current snapshot's summary that differ from what its manifests' entries add up to."""
    snapshot = layout.metadata.current_snapshot
    summary = snapshot.read_summary() if snapshot else {}
    actual_totals = {
        "total-data-files": layout.file_counts[DATA],
        "total-delete-files": sum(layout.file_counts) - layout.file_counts[DATA],
        "total-records": layout.record_count,
    }
    wrong = []
    for key, actual in actual_totals.items():
        claimed = count_in(summary, key)
        if claimed is not None and claimed != actual:
            wrong.append(WrongTotal(key, claimed, actual))
    return wrong


def find_miscounted_manifests(layout: Layout) -> list[str]:
    """The paths of the manifests whose entry counts differ from those in the manifest list."""
    return [
        manifest.listed.path
        for manifest in layout.manifests
        if manifest.listed.entry_counts not in (None, manifest.digest.entry_counts)
    ]
