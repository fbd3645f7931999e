"""A table's storage in the contract's shape, and how much of it can be won back."""

from collections.abc import Iterable, Iterator

from icelens.analysis.policy.properties import DELETE_OLD_METADATA
from icelens.analysis.safety.guards import why_withheld
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.safety.verdicts import may_free, may_free_orphans, why_blocked
from icelens.analysis.status import identify
from icelens.analysis.storage.erasure import describe_erasure
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.analysis.table import Table
from icelens.clock import to_millis
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.snapshots import Ref
from icelens.iceberg.storage.orphans import Audit, FileTally
from icelens.iceberg.storage.reachability import FileTotals, difference
from icelens.models.maintenance import Action
from icelens.models.storage import Amount, MissingFiles, StorageAudit, StorageParts, TableStorage
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, dollars

_NOTABLE_SHARE = 0.1


def content_amount(holding: FileTotals) -> Amount:
    return Amount(file_count=holding.content_count, bytes=holding.content_bytes)


def metadata_amount(holding: FileTotals) -> Amount:
    return Amount(file_count=holding.metadata_count, bytes=holding.metadata_bytes)


def size_and_cost(table: Table, size_bytes: int) -> str:
    usd = usd_per_month(size_bytes, table.settings.storage_usd_per_gib_month)
    return f"{byte_size(size_bytes)} ({dollars(usd)} a month)"


def _parts_of(table: Table, accounts: ReachableFiles) -> StorageParts:
    audit = table.audit
    pinned_bytes = pinned(table, accounts).content_bytes
    history_bytes = accounts.everything.content_bytes - accounts.live.content_bytes - pinned_bytes
    metadata_bytes = accounts.everything.metadata_bytes
    if audit:
        metadata_bytes += audit.old_metadata.size_bytes - audit.orphaned_metadata_bytes
    return StorageParts(
        live_bytes=accounts.live.content_bytes,
        history_bytes=history_bytes + accounts.expired_since_bytes + (audit.undeleted_bytes if audit else 0),
        pinned_bytes=pinned_bytes,
        metadata_bytes=metadata_bytes,
        orphan_bytes=orphan_bytes(table),
    )


def largest_refs_first(table: Table, refs: Iterable[Ref]) -> list[Ref]:
    """By the bytes that only the snapshot at the ref's head keeps, and then by all that it keeps beyond main."""
    if table.reachable_files is None:
        return list(refs)
    others = [ref for ref in table.metadata.tree.refs if ref.name != MAIN_BRANCH]
    kept_anyway = table.expiry.retained_without({ref.name for ref in others}, table.expiry.cutoff_ms)
    sizes = table.reachable_files.sizes_beyond(kept_anyway, {ref.snapshot_index for ref in others})
    return sorted(refs, key=lambda ref: sizes.get(ref.snapshot_index, (0, 0)), reverse=True)


def orphan_bytes(table: Table) -> int:
    """The size of the audit's orphans, or zero where they may be another's files."""
    if table.audit is None or table.audit.is_partial or ownership_of(table).why_no_orphan_removal:
        return 0
    return table.audit.orphans.size_bytes


def removable_orphan_bytes(table: Table) -> int:
    """The size of the orphans that IceLens would print a statement for."""
    if table.audit is None or not orphan_bytes(table) or not may_free_orphans(table):
        return 0
    return table.audit.orphan_bytes_before(table.orphan_cutoff_ms(to_millis(table.audit.started_at)))


def pinned(table: Table, accounts: ReachableFiles) -> FileTotals:
    """What only the tags and branches with no end date hold."""
    expiry = table.expiry
    with_refs = accounts.reachable_from(expiry.retained_by_own_age())
    return difference(
        with_refs, accounts.reachable_from(expiry.retained_by_own_age(without=expiry.never_expiring_refs))
    )


def reclaimable_bytes(table: Table) -> int | None:
    if table.reachable_files is None:
        return None
    expired_bytes = table.reachable_files.freed(table.expiry.outcome.retained).total_bytes
    if expired_bytes and not may_free(Action.EXPIRE_SNAPSHOTS, table):
        expired_bytes = 0
    return expired_bytes + removable_orphan_bytes(table)


def old_metadata_advice(table: Table) -> str | None:
    audit = table.audit
    if audit is None or table.properties[DELETE_OLD_METADATA] or ownership_of(table).why_no_expiry:
        return None
    if audit.old_metadata.size_bytes <= _NOTABLE_SHARE * audit.listed.size_bytes:
        return None
    return (
        f"Old metadata.json files take {byte_size(audit.old_metadata.size_bytes)}. Set {DELETE_OLD_METADATA.key} to "
        "true, so that commits delete them. Those that have already left the table's log are orphans."
    )


def describe_storage(table: Table) -> TableStorage:
    accounts = table.reachable_files
    record = table.surroundings.storage
    parts = _parts_of(table, accounts) if accounts else None
    stored = sum(size_bytes for _, size_bytes in parts) if parts else None
    return TableStorage(
        table=identify(table),
        accounted_at=record.accounted_at if accounts else None,
        table_changed_since=table.has_changed_since(record.accounted_at) if accounts and record.accounted_at else None,
        parts=parts,
        live=content_amount(accounts.live) if accounts else None,
        history=content_amount(difference(accounts.everything, accounts.live)) if accounts else None,
        pinned=content_amount(pinned(table, accounts)) if accounts else None,
        metadata=metadata_amount(accounts.everything) if accounts else None,
        orphan_bytes=orphan_bytes(table) if table.audit else None,
        stored_bytes=stored,
        reclaimable_bytes=reclaimable_bytes(table),
        usd_per_month=None if stored is None else usd_per_month(stored, table.settings.storage_usd_per_gib_month),
        audit=_describe_audit(table, table.audit) if table.audit else None,
        erasure=describe_erasure(table),
        notes=list(filter(None, [old_metadata_advice(table), *_explain_kept_bytes(table), *_explain_gaps(table)])),
        error=record.error,
        audit_error=record.audit_error,
    )


def _explain_kept_bytes(table: Table) -> Iterator[str]:
    accounts = table.reachable_files
    has_old_files = accounts and accounts.freed(table.expiry.outcome.retained).content_bytes
    if has_old_files and not may_free(Action.EXPIRE_SNAPSHOTS, table):
        yield f"The old snapshots' files are not reclaimable. {_why_kept(Action.EXPIRE_SNAPSHOTS, table)}"
    audit = table.audit
    if audit is None or audit.is_partial:
        return
    if (audit.orphans.size_bytes or audit.foreign_names) and (doubt := ownership_of(table).why_no_orphan_removal):
        yield f"No orphans are in the totals, as the files may be another's. {doubt}"
    elif audit.orphans.size_bytes and not may_free_orphans(table):
        yield f"The orphans are not reclaimable. {_why_kept(Action.REMOVE_ORPHAN_FILES, table.untuned)}"


def _why_kept(action: Action, table: Table) -> str | None:
    # An expiry that also deletes orphans is withheld along with their removal.
    return why_blocked(action, table) or why_withheld(action, table) or why_withheld(Action.REMOVE_ORPHAN_FILES, table)


def _explain_gaps(table: Table) -> Iterator[str]:
    if table.primary_alias:
        yield f"This is {table.primary_alias}, seen through another catalog. Totals count its bytes under that name."
    audit = table.audit
    if audit and audit.unchecked_count:
        yield (
            f"The audit did not check {counted(audit.unchecked_count, 'live file')}, in folders that are shared, "
            "cannot be listed, or are not the table's."
        )
    if table.reachable_files and (expired_bytes := table.reachable_files.expired_since_bytes):
        yield f"An expiry may have freed {byte_size(expired_bytes)}. They count as stored until the next accounting."
    if audit and audit.undeleted_bytes:
        yield f"An expiry left {byte_size(audit.undeleted_bytes)} behind. They count as stored until the next audit."
    if table.managed and table.managed.leaves_expired_files:
        yield "Glue's snapshot retention has cleanExpiredFiles off, so the files of expired snapshots become orphans."


def _describe_audit(table: Table, audit: Audit) -> StorageAudit:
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
