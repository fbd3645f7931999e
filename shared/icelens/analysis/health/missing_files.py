"""The `missing_files` health check: a file of the current snapshot is gone, or cannot be read."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.table import Table
from icelens.text import counted, printable


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report the missing and damaged files that the last audit (a listing of the table's folders) found."""
    if not (table.audit and table.audit.missing_count):
        return None
    count = table.audit.missing_count
    examples = table.audit.missing_examples
    fault = "gone from storage"
    if table.audit.has_damaged_files:
        fault = "gone, empty, archived or of the wrong size"
    message = f"The table needs {counted(count, 'file')} that {'is' if count == 1 else 'are'} {fault}, so queries fail."
    if examples:
        message += f" {'It' if count == 1 else 'One'} is {printable(examples[0])}."
    return Finding(
        message,
        {"missing_file_count": count, "examples": examples, "threshold_count": 1},
        is_critical=True,
    )


def fix(table: Table) -> Fix:
    return Fix(
        "Restore the files to the same paths, from S3's archive storage, the bucket's earlier versions or a backup. "
        "If you cannot, overwrite the affected partitions from their source, or roll back to a snapshot that has all "
        "its files. A rollback discards every later commit. Also check that no S3 lifecycle rule covers the table's "
        "location, as that is a common cause."
    )


CHECK = Check(
    code="missing_files",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    source="audit",
    needs_maintenance=False,
    why_it_matters="Every query that reads such a file fails. A lifecycle rule or another table's clean-up is the "
    "usual cause.",
    when_raised="The issue is critical when an [audit](storage.md#audits) finds that a data file, delete file or "
    "manifest of the current snapshot is gone, empty, of another size than recorded, or in an archive class of S3. The "
    "table is then audited again each day, and after each commit.",
    what_to_do="Restore the files, roll back, or overwrite the affected partitions. Until then IceLens advises no "
    "action, because you may need an older snapshot to roll back to.",
)
