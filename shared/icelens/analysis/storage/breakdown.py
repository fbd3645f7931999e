"""Builds the public `TableStorage` model: what a table's bytes are used for, and how many of them can be freed.

The figures come from the storage accounting, which works out which files each snapshot keeps, and from the audit, a
listing of the table's folders that finds orphan files.

Files are *live* if main's current snapshot has them, and *history* if only other snapshots do. *Pinned* files are the
history that only tags and branches keep, which no expiry frees until they are dropped or reach their end date.
"""

from collections.abc import Iterator

from icelens.analysis.policy.properties import DELETE_OLD_METADATA
from icelens.analysis.safety.guards import why_withheld
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.safety.verdicts import may_free, may_free_orphans, why_blocked
from icelens.analysis.status import identify
from icelens.analysis.storage.erasure import describe_erasure
from icelens.analysis.storage.refs import pinned_files, refs_besides_main
from icelens.analysis.table import Table
from icelens.clock import to_millis
from icelens.iceberg.locations import comparable_key
from icelens.iceberg.storage.orphans import Audit, FileTally
from icelens.iceberg.storage.reachability import FileTotals, Reachability, difference
from icelens.models.maintenance import Action
from icelens.models.storage import Amount, MissingFiles, StorageAudit, StorageParts, TableStorage
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, dollars

_OLD_METADATA_SHARE = 0.1  # old metadata files get advice once they are over this share of the listed bytes


def describe_storage(table: Table) -> TableStorage:
    """Build the table's storage report. A figure is None if it needs an accounting or an audit that is missing."""
    files = table.reachable_files
    record = table.surroundings.storage
    pinned = content_amount(pinned_files(table, files, refs_besides_main(table))) if files else None
    parts = _split_by_use(table, pinned.bytes if pinned else 0)
    stored = sum(size_bytes for _, size_bytes in parts) if parts else None
    notes = [old_metadata_advice(table), *_explain_unreclaimable_bytes(table), *_explain_totals(table)]
    return TableStorage(
        table=identify(table),
        accounted_at=record.accounted_at if parts else None,
        table_changed_since=table.has_changed_since(record.accounted_at) if parts and record.accounted_at else None,
        parts=parts,
        live=content_amount(files.live) if files else None,
        history=content_amount(difference(files.everything, files.live)) if files else None,
        pinned=pinned,
        metadata=metadata_amount(files.everything) if files else None,
        orphan_bytes=_orphan_bytes(table) if table.audit else None,
        stored_bytes=stored,
        reclaimable_bytes=_reclaimable_bytes(table),
        usd_per_month=None if stored is None else usd_per_month(stored, table.settings.storage_usd_per_gib_month),
        audit=_describe_audit(table, table.audit) if table.audit else None,
        erasure=describe_erasure(table),
        notes=[note for note in notes if note],
        error=record.error,
        audit_error=record.audit_error,
    )


def content_amount(totals: FileTotals) -> Amount:
    """Return the count and size of the data and delete files among `totals`."""
    return Amount(file_count=totals.content_count, bytes=totals.content_bytes)


def metadata_amount(totals: FileTotals) -> Amount:
    """Return the count and size of the metadata files among `totals`, such as manifests and manifest lists."""
    return Amount(file_count=totals.metadata_count, bytes=totals.metadata_bytes)


def size_and_cost(table: Table, size_bytes: int) -> str:
    """Describe bytes that stay in storage, as in "1 GiB, which costs $0.02 a month"."""
    return f"{byte_size(size_bytes)}, which costs {monthly_price(table, size_bytes)}"


def size_and_saving(table: Table, size_bytes: int) -> str:
    """Describe bytes that are freed, as in "1 GiB, which saves $0.02 a month"."""
    return f"{byte_size(size_bytes)}, which saves {monthly_price(table, size_bytes)}"


def monthly_price(table: Table, size_bytes: int) -> str:
    """Return the price of storing so many bytes, as in "$0.02 a month"."""
    return f"{dollars(usd_per_month(size_bytes, table.settings.storage_usd_per_gib_month))} a month"


def _outdated_accounting(table: Table) -> Reachability | None:
    """Return the last accounting if it cannot guide maintenance, but its files may all still be in the table's folders.

    That is so after a change of write path, or an expiry of every snapshot that it read.
    """
    last = table.surroundings.storage.reachability
    if last and not table.reachable_files and last.placement.has_same_table_and_location(table.metadata.placement):
        return last
    return None


def _split_by_use(table: Table, pinned_bytes: int) -> StorageParts | None:
    """Split the stored bytes into parts that do not overlap, so that their sum is the total."""
    if files := table.reachable_files:
        everything, live = files.everything, files.live
        history_bytes = files.expired_since_bytes  # an expiry since the accounting may not have deleted its files
    elif last := _outdated_accounting(table):
        everything = last.referenced_by(set(last.snapshot_ids))
        live = last.referenced_by([] if last.current_id is None else [last.current_id])
        history_bytes = 0
    else:
        return None
    history_bytes += everything.content_bytes - live.content_bytes - pinned_bytes
    metadata_bytes = everything.metadata_bytes
    unreferenced_bytes = 0
    audit = table.surroundings.storage.audit  # a change of write path deletes nothing that it found
    if audit and audit.placement.has_same_table_and_location(table.metadata.placement):
        history_bytes += audit.undeleted_bytes  # files that an expiry left behind
        # Old metadata files that are orphans too count only as orphans.
        metadata_bytes += audit.current_metadata_bytes + audit.old_metadata.size_bytes - audit.orphaned_metadata_bytes
        if table.overlaps and table.overlaps.iceberg_inside:
            metadata_bytes -= audit.foreign_metadata_bytes
        unreferenced_bytes = _unreferenced_bytes(table, audit)
    return StorageParts(
        live_bytes=live.content_bytes,
        history_bytes=history_bytes,
        pinned_bytes=pinned_bytes,
        metadata_bytes=metadata_bytes,
        orphan_bytes=unreferenced_bytes,
    )


def _unreferenced_bytes(table: Table, audit: Audit) -> int:
    """Return the size of the files in the table's folders that it does not need, whether or not they may be deleted.

    It leaves out those that another watched table may count, so that the sum over the tables has no byte twice.
    """
    overlaps = table.overlaps
    if audit.is_partial or (overlaps and (overlaps.same_uuid_or_location or overlaps.borrowers)):
        return 0
    size_bytes = audit.orphans.size_bytes + audit.other_bytes + audit.own_hashed_bytes
    if overlaps and overlaps.iceberg_inside:
        size_bytes -= audit.foreign_orphan_bytes + audit.foreign_other_bytes
        if _has_a_table_in_its_own_folders(table):  # that table's files look like this one's leftovers
            size_bytes = audit.own_hashed_bytes
    if all(audit.listed_folders.values()) and not (overlaps and overlaps.write_path_sharers):
        size_bytes += audit.write_path_bytes
    return max(0, size_bytes)


def _has_a_table_in_its_own_folders(table: Table) -> bool:
    """Return whether another Iceberg table lies or writes in one of this table's data or metadata folders."""
    placement = table.metadata.placement
    neighbours = table.surroundings.neighbours
    inside = table.overlaps.iceberg_inside if table.overlaps else []
    own_folders = tuple(filter(None, map(comparable_key, (*placement.data_folders, *placement.metadata_folders))))
    return any(
        other.table in inside and not other.left_at and other.folder_key.startswith(own_folders)
        for other in (neighbours.candidates if neighbours else [])
    )


def _orphan_bytes(table: Table) -> int:
    """Return the size of the orphan files that the audit found, or zero if they may belong to another table."""
    if table.audit is None or table.audit.is_partial or ownership_of(table).why_no_orphan_removal:
        return 0
    return table.audit.orphans.size_bytes


def removable_orphan_bytes(table: Table) -> int:
    """Return the size of the orphan files that IceLens would print a statement to delete."""
    if table.audit is None or not _orphan_bytes(table) or not may_free_orphans(table):
        return 0
    return table.audit.orphan_bytes_before(table.orphan_cutoff_ms(to_millis(table.audit.started_at)))


def _reclaimable_bytes(table: Table) -> int | None:
    """Return the bytes that an expiry and orphan removal could safely free today. None without an accounting."""
    if table.reachable_files is None:
        return None
    expired_bytes = table.reachable_files.freed(table.expiry.outcome.retained).total_bytes
    if expired_bytes and not may_free(Action.EXPIRE_SNAPSHOTS, table):
        expired_bytes = 0
    return expired_bytes + removable_orphan_bytes(table)


def old_metadata_advice(table: Table) -> str | None:
    """Return advice to have commits delete old metadata.json files, if those take much room and may be deleted."""
    audit = table.audit
    if audit is None or table.properties[DELETE_OLD_METADATA] or ownership_of(table).why_no_expiry:
        return None
    if audit.old_metadata.size_bytes <= _OLD_METADATA_SHARE * audit.listed.size_bytes:
        return None
    return (
        f"Old metadata.json files take {byte_size(audit.old_metadata.size_bytes)}. Set {DELETE_OLD_METADATA.key} to "
        "true, so that each commit deletes the file that it drops from the metadata log. Files that have already left "
        "the log need orphan removal."
    )


def _explain_unreclaimable_bytes(table: Table) -> Iterator[str]:
    """Yield notes that say why old snapshots' files or orphan files do not count as reclaimable."""
    files = table.reachable_files
    has_old_files = files and files.freed(table.expiry.outcome.retained).content_bytes
    if has_old_files and not may_free(Action.EXPIRE_SNAPSHOTS, table):
        yield (
            "IceLens does not advise deleting the old snapshots' files for now. "
            f"{_why_kept(Action.EXPIRE_SNAPSHOTS, table)}"
        )
    audit = table.audit
    if audit is None or audit.is_partial:
        return
    if (audit.orphans.size_bytes or audit.foreign_names) and (reason := ownership_of(table).why_no_orphan_removal):
        yield f"No orphans count as reclaimable, because those files may not be this table's. {reason}"
    elif audit.orphans.size_bytes and not may_free_orphans(table):
        yield (
            "IceLens does not advise deleting the orphan files for now. "
            f"{_why_kept(Action.REMOVE_ORPHAN_FILES, table.untuned)}"
        )


def _why_kept(action: Action, table: Table) -> str | None:
    """Return why IceLens gives no SQL for an expiry or orphan removal, preferring a cause that a person must fix."""
    if reason := why_blocked(action, table):
        return reason
    if reason := why_withheld(action, table):
        return reason
    # An expiry that also deletes orphans is withheld whenever orphan removal is.
    return why_withheld(Action.REMOVE_ORPHAN_FILES, table)


def _explain_totals(table: Table) -> Iterator[str]:
    """Yield notes on what the totals leave out, or may count though it is gone."""
    if table.primary_alias:
        yield (
            f"This is the same table as {table.primary_alias}, seen through another catalog. Totals count its bytes "
            "only under that name."
        )
    if _outdated_accounting(table):
        yield "The table has changed much since its storage was last measured. The total is what it stored then."
    audit = table.audit
    if audit and audit.unchecked_count:
        yield (
            "The audit (a listing of the table's folders) did not check "
            f"{counted(audit.unchecked_count, 'live file')}, in folders that are shared, cannot be listed, or are not "
            "the table's. IceLens would not notice if one of those went missing, so check them yourself if queries "
            "fail."
        )
    if table.reachable_files and (expired_bytes := table.reachable_files.expired_since_bytes):
        yield (
            f"A recent expiry may have freed {byte_size(expired_bytes)}. That still counts as stored, until IceLens "
            "next measures the table's storage."
        )
    if audit and (kept_bytes := _unreferenced_bytes(table, audit) - _orphan_bytes(table)) > 0:
        yield (
            f"The total includes {byte_size(kept_bytes)} of files that no snapshot needs, and that IceLens would not "
            "remove as orphans: they are under three days old, hidden, in a write path, or may not be this table's."
        )
    if audit and audit.undeleted_bytes:
        yield (
            f"An expiry left {byte_size(audit.undeleted_bytes)} of files behind. They count as stored until IceLens "
            "next lists the table's folders. Orphan removal deletes them, unless the next expiry does."
        )
    if table.managed and table.managed.leaves_expired_files:
        yield (
            "Glue's snapshot retention has cleanExpiredFiles off, so the files of expired snapshots become orphans. "
            "Turn it on to have Glue delete them."
        )


def _describe_audit(table: Table, audit: Audit) -> StorageAudit:
    """Build the public model of what an audit found."""
    return StorageAudit(
        audited_at=audit.started_at,
        table_changed_since=table.has_changed_since(audit.started_at),
        listed=_amount(audit.listed),
        orphans=None if audit.is_partial else _amount(audit.orphans),
        old_metadata=_amount(audit.old_metadata),
        missing=MissingFiles(
            file_count=audit.missing_count, examples=audit.missing_examples, unchecked_file_count=audit.unchecked_count
        ),
    )


def _amount(tally: FileTally) -> Amount:
    return Amount(file_count=tally.file_count, bytes=tally.size_bytes)
