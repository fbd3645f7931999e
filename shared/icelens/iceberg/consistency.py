"""Compares the entries with what the layers above them claim. The entries win."""

from msgspec import Struct

from icelens.errors import UnreadableTable
from icelens.iceberg.digest import DATA, Digest
from icelens.iceberg.layout import Layout
from icelens.iceberg.manifest_list import ListedManifest
from icelens.iceberg.metadata import SnapshotJson, count_in


def refuse_truncated_manifest(listed: ListedManifest, digest: Digest) -> None:
    """Avro has no end mark, so a file cut between blocks looks whole. A stale length alone is common."""
    entry_count = sum(digest.entry_counts)
    listed_count = sum(listed.entry_counts) if listed.entry_counts else 1
    if listed.length is not None and digest.length < listed.length and entry_count < listed_count:
        raise UnreadableTable(
            f"the file is truncated: it has {digest.length:,} of {listed.length:,} bytes and {entry_count:,} entries"
        )


def refuse_truncated_list(snapshot: SnapshotJson, manifests: list[ListedManifest]) -> None:
    if not manifests and count_in(snapshot.read_summary(), "total-data-files"):
        raise UnreadableTable("the file is truncated: it lists no manifest, but the snapshot has data files")


class WrongTotal(Struct):
    key: str
    claimed: int
    actual: int


def find_wrong_totals(layout: Layout) -> list[WrongTotal]:
    """The totals in the current snapshot's summary that the entries do not bear out."""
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
    """The manifests whose entries differ in number from what the manifest list says."""
    return [
        manifest.listed.path
        for manifest in layout.manifests
        if manifest.listed.entry_counts not in (None, manifest.digest.entry_counts)
    ]
