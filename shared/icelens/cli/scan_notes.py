"""Says what a scan has left out: the tables that it did not read, and the checks that it did not make.

Without this, a scan that saw little would look like a lake with few problems.
"""

from collections.abc import Iterator
from typing import Any

from icelens.analysis.health import CHECKS
from icelens.inspection.scan_rows import RankedScan, ScanRow
from icelens.text import counted, listed

_MAX_FAILURES = 3  # named in the text, without --all
# What could not be done, for each key of a row's `blind_spots`.
_FAILED_READS = {
    "store": "The store could not be used",
    "accounting": "Storage could not be measured",
    "audit": "The audit failed",
    "neighbours": "The search for tables with the same files was incomplete",
    "service": "AWS could not say what it maintains",
}


def describe_unread_tables(ranked: RankedScan[Any], names_every_failure: bool) -> Iterator[str]:
    """Yields a sentence for each kind of table that the scan has no row for."""
    scan = ranked.scan
    named = scan.failures if names_every_failure else scan.failures[:_MAX_FAILURES]
    for failure in named:
        yield f"Could not {'read' if failure.table_name else 'list'} {failure.subject}: {failure.error}"
    if more_count := len(scan.failures) - len(named):
        yield f"Could not read {more_count:,} more, which --all names."
    if scan.included:
        yield f"Tables outside {', '.join(scan.included)}."
    if scan.excluded:
        yield f"Databases excluded by ICELENS_EXCLUDE_DATABASES: {', '.join(scan.excluded)}."
    if scan.non_iceberg_count:
        yield f"{counted(scan.non_iceberg_count, 'table')} in formats other than Iceberg."
    owner = ranked.options.owner
    if owner and (other_count := sum(table.owner != owner for table in scan.tables)):
        yield f"{counted(other_count, 'table')} that {owner} does not own."


def describe_failed_reads(rows: list[ScanRow[Any]]) -> Iterator[str]:
    """Yields a sentence for each kind of read that failed for some tables, with the first one's reason."""
    for source, problem in _FAILED_READS.items():
        affected = [row for row in rows if source in row.blind_spots]
        if affected:
            first = affected[0]
            tables = first.name if len(affected) == 1 else f"{len(affected):,} tables, such as {first.name}"
            yield f"{problem} for {tables}: {first.blind_spots[source]}"


def describe_unmade_checks(rows: list[ScanRow[Any]]) -> Iterator[str]:
    """Yields a sentence for each costly read that was not tried, which says what its option would add."""
    if any("catalog" in row.blind_spots for row in rows):
        yield f"Tables outside the scan were not searched for {_codes_from('neighbours')}."
    rows = [row for row in rows if "accounting" not in row.blind_spots]
    if count := sum(not row.has_accounting for row in rows):
        yield (
            f"The old snapshots of {counted(count, 'table')}. --storage adds what they cost and what can be freed, and "
            f"checks for {_codes_from('accounting')}."
        )
    if count := sum(not row.has_audit and "audit" not in row.blind_spots for row in rows):
        yield (
            f"The folders of {counted(count, 'table')}. --storage --audit adds orphan files, and checks in full for "
            f"{_codes_from('audit')}. The dashboard makes these checks, and so can have more warnings."
        )


def _codes_from(source: str) -> str:
    """The codes of the health checks that need this source, as a phrase."""
    codes = [check.code for check in CHECKS if check.source == source]
    return listed(codes, most=len(codes))
