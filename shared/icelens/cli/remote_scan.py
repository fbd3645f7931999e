"""Fetches a scan from a deployment, for `icelens scan --api`.

The reports come from the deployment's store, and have no SQL. For a script, each table that has work due is then read
live, as a statement is safe only just after its table has been checked.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import partial
from itertools import chain
from typing import NamedTuple

import zstandard

from icelens.analysis.advice.ranking import Rank
from icelens.cli.remote import RemoteTable, find_unmade_reads, note_stored_audits, note_stored_reports
from icelens.clock import Deadline
from icelens.errors import AccessDenied, ConfigurationError, IceLensError
from icelens.inspection.parallel import for_each
from icelens.inspection.scan_rows import Assessment, Scan, TableToRank
from icelens.local.deployment import Deployment
from icelens.models.base import MAX_LIMIT
from icelens.models.cycles import Failure
from icelens.models.inspection import AdviceOptions, Needs
from icelens.models.maintenance import Cost, Gain, Recommendation
from icelens.models.scan import MAX_SCANNED_AT_ONCE, ScanListing, Step, StoredAssessment, StoredAssessments, TableToScan
from icelens.names import TableName
from icelens.typed_names import refuse_empty_patterns

_CONCURRENT_REQUESTS = 8


class _FetchedTable(NamedTuple):
    """A table's stored report, kept until all the others have come."""

    packed: bytes  # a `StoredAssessment` as compressed JSON, which takes a small part of the model's memory
    has_steps: bool
    primary_alias: str | None
    collected_at: datetime
    audited_at: datetime | None


def _pack(table: StoredAssessment) -> _FetchedTable:
    audit = table.inspection.storage.audit
    return _FetchedTable(
        # The bytes are copied because zstandard's result keeps a buffer as large as the input.
        packed=bytes(memoryview(zstandard.compress(table.model_dump_json().encode(), level=1))),
        has_steps=bool(table.steps),
        primary_alias=table.primary_alias,
        collected_at=table.inspection.status.collected_at,
        audited_at=audit.audited_at if audit else None,
    )


def scan_deployment(
    deployment: Deployment, patterns: Sequence[str], catalog: str | None, owner: str | None, needs: Needs
) -> Scan:
    """Fetch the tables that the patterns name. With an `owner`, the reports of the others' tables are not fetched."""
    refuse_empty_patterns(patterns)
    listing = _fetch_listing(deployment, patterns, catalog)
    names = {_name_of(table) for table in listing.tables} | {failure.subject for failure in listing.failures}
    scan = _RemoteScan(deployment, needs, names, list(listing.failures))
    wanted = [table for table in listing.tables if not owner or table.owner == owner]
    scan.fetch_reports(wanted)
    if needs.prints_statements:
        scan.fetch_statements(wanted)
    note_stored_reports([table.collected_at for table in scan.fetched.values()])
    if needs.audit:
        note_stored_audits([table.audited_at for table in scan.fetched.values() if table.audited_at])
    failed_ids = {table.id for table in wanted} - scan.fetched.keys()
    scan.failures.sort(key=lambda failure: failure.subject)
    return Scan(
        tables=[
            TableToRank(each.owner, partial(scan.assess, each)) for each in listing.tables if each.id not in failed_ids
        ],
        failures=scan.failures,
        engine=needs.options.engine or listing.engine,
        usd_per_gib_month=listing.usd_per_gib_month,
        included=listing.included,
        excluded=listing.excluded,
        non_iceberg_count=listing.non_iceberg_count,
    )


def _fetch_listing(deployment: Deployment, patterns: Sequence[str], catalog: str | None) -> ScanListing:
    """Fetch every page of a scan's listing, and join them."""
    read_page = partial(
        deployment.read, ScanListing, "scan", patterns=",".join(patterns) or None, catalog=catalog, limit=MAX_LIMIT
    )
    pages = [read_page()]
    while pages[-1].next_after:
        pages.append(read_page(after=pages[-1].next_after))
    tables = list(chain.from_iterable(page.tables for page in pages))
    failures = list(chain.from_iterable(page.failures for page in pages))
    return pages[0].model_copy(update={"tables": tables, "failures": failures})


class _RemoteScan:
    """What has been fetched of a scan. `names` are those of all its tables, whether or not they have a report."""

    def __init__(self, deployment: Deployment, needs: Needs, names: Collection[str], failures: list[Failure]) -> None:
        self._deployment = deployment
        self._needs = needs
        self._names = names
        self.failures = failures
        self.fetched: dict[int, _FetchedTable] = {}  # by the table's id
        self._advice: dict[int, Recommendation] = {}  # from a live read, by the table's id

    def fetch_reports(self, tables: Sequence[TableToScan]) -> None:
        """Fetch the tables' stored reports, many to a request."""
        ids = [table.id for table in tables]
        batches = [ids[start : start + MAX_SCANNED_AT_ONCE] for start in range(0, len(ids), MAX_SCANNED_AT_ONCE)]
        for_each(batches, self._fetch_batch, "Scanning", _CONCURRENT_REQUESTS)

    def _fetch_batch(self, ids: list[int], _: Deadline) -> None:
        options = self._needs.options._asdict()
        while ids:
            page = self._deployment.read(StoredAssessments, "scan/tables", ids=",".join(map(str, ids)), **options)
            self.failures.extend(page.failures)
            for table in page.tables:
                self.fetched[table.id] = _pack(table)
            ids = page.remaining_ids

    def fetch_statements(self, tables: Sequence[TableToScan]) -> None:
        """Fetch a new recommendation for each table that has work due. One that fails leaves the scan's rows."""

        def fetch(table: TableToScan, _: Deadline) -> None:
            if advice := self._advise(table, self._needs.options):
                self._advice[table.id] = advice
            else:
                del self.fetched[table.id]

        due = []
        for table in tables:
            fetched = self.fetched.get(table.id)
            if fetched and fetched.has_steps and fetched.primary_alias not in self._names:
                due.append(table)
        for_each(due, fetch, "Checking", _CONCURRENT_REQUESTS)

    def assess(self, table: TableToScan, options: AdviceOptions) -> Assessment:
        """Unpack a table's report. Other options than the scan's, as for the rest of a budget, take a new live read."""
        stored = StoredAssessment.model_validate_json(zstandard.decompress(self.fetched[table.id].packed))
        inspection = stored.inspection
        steps = stored.steps
        if advice := self._advice.get(table.id):
            if options != self._needs.options:
                no_work = inspection.recommendation.model_copy(update={"gain": Gain(), "cost": Cost()})
                advice = self._advise(table, options) or no_work
            inspection = inspection.model_copy(update={"recommendation": advice})
            steps = Step.all_of(advice)
        return Assessment(
            inspection=inspection,
            steps=steps,
            rank=Rank(stored.rank_severity, stored.rank_score),
            blind_spots=find_unmade_reads(inspection.storage, self._needs) | stored.blind_spots,
            is_counted=stored.primary_alias not in self._names,
        )

    def _advise(self, table: TableToScan, options: AdviceOptions) -> Recommendation | None:
        """A table's new recommendation. If it cannot be had, the failure is recorded, and the others go on."""
        try:
            return RemoteTable(self._deployment, table).advise(options)
        except (AccessDenied, ConfigurationError):  # every other table would fail the same way
            raise
        except IceLensError as error:
            self.failures.append(Failure.of_table(TableName((table.database,), table.table_name), str(error)))
            return None


def _name_of(table: TableToScan) -> str:
    return f"{table.database}.{table.table_name}"
