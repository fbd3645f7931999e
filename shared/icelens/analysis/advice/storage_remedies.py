"""Writes the SQL with which a person frees a table's storage, whether or not the waste raises a health issue.

It covers all that `reclaimable_bytes` counts, the old metadata files, and what tags and branches keep. The guards are
those of an issue's remedy. Where one withholds the SQL, the text says why.
"""

from icelens.analysis.advice.decisions import Decision, Decisions, skip_by_policy
from icelens.analysis.advice.remedies import caveats_on_neighbours, closing_sentences, write_changes, write_expiry
from icelens.analysis.engines.changes import DeleteOrphans, SetProperty
from icelens.analysis.health.check import Fix
from icelens.analysis.health.ending_refs import fix_by_ending_refs, groups_to_end
from icelens.analysis.health.reclaimable_storage import describe_orphan_removal
from icelens.analysis.policy.properties import DELETE_OLD_METADATA
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.safety.verdicts import may_free, may_free_history
from icelens.analysis.storage.breakdown import old_metadata_advice, removable_orphan_bytes, size_and_saving
from icelens.analysis.storage.refs import pinned_files, refs_besides_main
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.analysis.table import Table
from icelens.models.maintenance import Action, Plan, Remedy, StoragePart, StorageRemedy
from icelens.text import byte_size


def write_storage_remedies(
    table: Table, decisions: Decisions, plan: Plan, issue_remedies: list[Remedy]
) -> list[StorageRemedy]:
    """A remedy for each part of the storage that can be freed. There are none without a storage accounting."""
    files = table.reachable_files
    if files is None:
        return []
    remedies = (
        _for_old_snapshots(table, files, decisions[Action.EXPIRE_SNAPSHOTS], plan),
        _for_orphans(table),
        _for_old_metadata(table),
        _for_refs(table, files),
    )
    return [
        remedy.model_copy(update={"issue_code": _issue_that_covers(remedy, issue_remedies)})
        for remedy in remedies
        if remedy
    ]


def _issue_that_covers(remedy: StorageRemedy, issue_remedies: list[Remedy]) -> str | None:
    """The code of an issue whose remedy has all of this one's statements or, if those are withheld, its text."""
    for other in issue_remedies:
        has_statements = all(statement in other.statements for statement in remedy.statements)
        if has_statements and (remedy.statements or remedy.text in other.text):
            return other.code
    return None


def _for_old_snapshots(table: Table, files: ReachableFiles, decision: Decision, plan: Plan) -> StorageRemedy | None:
    """The expiry, also if the cadence or the lack of enrolment keeps it from the scheduler's statements."""
    size_bytes = files.freed(table.expiry.outcome.retained).total_bytes
    if not (size_bytes and may_free(Action.EXPIRE_SNAPSHOTS, table)):
        return None
    text = f"Expiring the snapshots that are past the retention frees {size_and_saving(table, size_bytes)}."
    is_safe = decision.runs or decision.awaits_enrolment or decision.due_ms
    skip = skip_by_policy(table)
    if skip or not is_safe:
        text += closing_sentences(table, [], skip.text if skip else decision.plan.reason)
        return StorageRemedy(part="old_snapshots", bytes=size_bytes, text=text, statements=[], caveats=[])
    statement, engine_caveats = write_expiry(table, decision, plan)
    return StorageRemedy(
        part="old_snapshots",
        bytes=size_bytes,
        text=text + closing_sentences(table, [statement], None),
        statements=[statement],
        caveats=[*caveats_on_neighbours(table), *decision.proposal.caveats, *engine_caveats],
    )


def _for_orphans(table: Table) -> StorageRemedy | None:
    size_bytes = removable_orphan_bytes(table)
    if not size_bytes:
        return None
    fix = Fix(describe_orphan_removal(table, size_bytes), change=DeleteOrphans())
    return _write(table, "orphans", size_bytes, fix)


def _for_old_metadata(table: Table) -> StorageRemedy | None:
    """The property that stops old metadata files piling up, once they take much room or have begun to be orphaned."""
    audit = table.audit
    if audit is None or table.properties[DELETE_OLD_METADATA] or ownership_of(table).why_no_expiry:
        return None
    if not (audit.orphaned_metadata_bytes or old_metadata_advice(table)):
        return None
    text = (
        f"Old metadata.json files take {byte_size(audit.old_metadata.size_bytes)}. With {DELETE_OLD_METADATA.key}, "
        "each commit deletes the file that it drops from the metadata log. Those that have already left the log are "
        "among the orphans."
    )
    fix = Fix(text, change=SetProperty(DELETE_OLD_METADATA.key, "true", deletes=True))
    return _write(table, "old_metadata", audit.old_metadata.size_bytes, fix)


def _for_refs(table: Table, files: ReachableFiles) -> StorageRemedy | None:
    """End dates and drops for the tags and branches that keep files, even for those that have an end date already."""
    refs = refs_besides_main(table)
    if not (refs and table.expiry.period.is_known and may_free_history(table)):
        return None
    pinned = pinned_files(table, files, refs)
    if not pinned.content_count:
        return None
    return _write(table, "refs", pinned.total_bytes, fix_by_ending_refs(table, groups_to_end(table, refs)))


def _write(table: Table, part: StoragePart, size_bytes: int, fix: Fix) -> StorageRemedy:
    """The remedy for a fix that consists of changes, such as dropping a tag."""
    statements, why_withheld = write_changes(table, [change for change in (fix.change, *fix.further_changes) if change])
    return StorageRemedy(
        part=part,
        bytes=size_bytes,
        text=fix.text + closing_sentences(table, statements, why_withheld),
        statements=statements,
        caveats=caveats_on_neighbours(table) if statements else [],
    )
