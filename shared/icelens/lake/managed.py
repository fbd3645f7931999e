"""Asks AWS which maintenance it runs for a table: Glue's table optimizers, or the jobs of S3 Tables."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from datetime import timedelta
from functools import cached_property
from typing import Any, Literal

from botocore.exceptions import BotoCoreError, ClientError

from icelens.analysis.surroundings.managed import Managed
from icelens.aws import aws_client, error_code, http_status
from icelens.clock import DAY_MS, HOUR_MS, Deadline, utc_now
from icelens.errors import AccessDenied, IceLensError, OutOfTime, Unavailable
from icelens.iceberg.limits import MIB
from icelens.models.maintenance import Action
from icelens.names import LinkTarget, TableName
from icelens.retry import TryAgain, with_retries
from icelens.text import printable

_GLUE_JOBS = {
    "compaction": Action.REWRITE_DATA_FILES,
    "retention": Action.EXPIRE_SNAPSHOTS,
    "orphan_file_deletion": Action.REMOVE_ORPHAN_FILES,
}
_S3_TABLES_JOBS = {
    "icebergCompaction": Action.REWRITE_DATA_FILES,
    "icebergSnapshotManagement": Action.EXPIRE_SNAPSHOTS,
    "icebergUnreferencedFileRemoval": Action.REMOVE_ORPHAN_FILES,
}
_NO_SUCH_CALL = ("UnknownOperationException", "InvalidAction", "NotImplemented")  # the endpoint lacks the operation
_REPORT_SUSPENSION_FOR = timedelta(days=7)  # how long to report the last failure of a compaction that is now off


class _Throttled(Unavailable):
    """AWS refused a call because of its rate limit."""


class ManagedService(ABC):
    """An AWS service that may compact tables, expire their snapshots and remove their orphan files."""

    name: Literal["glue", "s3tables"]
    title: str  # its name in messages
    tables_per_lookup: int  # the most that one `look_up` takes
    calls_per_lookup: int  # the API calls that one `look_up` makes

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = properties

    def in_groups(self, tables: Sequence[TableName]) -> list[Sequence[TableName]]:
        """Splits tables into groups that each fit one `look_up`."""
        size = self.tables_per_lookup
        return [tables[start : start + size] for start in range(0, len(tables), size)]

    def look_up(self, group: Sequence[TableName], deadline: Deadline) -> dict[TableName, Managed]:
        """Finds what the service does for each table. An error is recorded in each result, and not raised."""
        found = {name: Managed(self.name, utc_now()) for name in group}
        try:
            self._fill_in(found, deadline)
        except IceLensError as error:
            unknown = Managed(
                self.name,
                utc_now(),
                str(error),
                is_throttled=isinstance(error, _Throttled | OutOfTime),
                is_outage=isinstance(error, Unavailable),
                is_denied=isinstance(error, AccessDenied),
            )
            return {name: copy(unknown) for name in group}
        return found

    @abstractmethod
    def _fill_in(self, found: dict[TableName, Managed], deadline: Deadline) -> None:
        """Asks the service about the tables in `found`, and writes its answers into their records."""

    @cached_property
    def _client(self) -> Any:
        return aws_client(self.name, self._properties, retries=False)

    def _call(self, operation: Callable[..., Any], deadline: Deadline, **arguments: Any) -> Any:
        """Makes one API call, which is retried only if it is throttled."""

        def attempt() -> Any:
            try:
                return deadline.wait_for(lambda: operation(**arguments), f"asking {self.title} about its maintenance")
            except (BotoCoreError, ClientError) as error:
                cause = error_code(error)
                message = f"the call to {self.title} failed with {cause}"
                if "HTTP 429" in cause or "Throttl" in cause:
                    raise TryAgain(_Throttled(message), is_throttled=True) from None
                error_class = _error_class(error)
                if error_class is IceLensError:
                    message = f"this {self.title} endpoint does not seem to offer table maintenance ({cause})"
                raise error_class(message) from None

        return with_retries(attempt, attempts=1, first_wait_seconds=0.5, deadline=deadline)


class GlueOptimizers(ManagedService):
    """Glue's table optimizers: compaction, snapshot retention and orphan file deletion."""

    name = "glue"
    title = "Glue"
    tables_per_lookup = 6  # a call takes 20 entries, and a table needs one for each of the three optimizers
    calls_per_lookup = 1

    def __init__(self, properties: Mapping[str, str], link_targets: Mapping[TableName, LinkTarget]) -> None:
        super().__init__(properties)
        self._link_targets = link_targets

    def _fill_in(self, found: dict[TableName, Managed], deadline: Deadline) -> None:
        asked: dict[LinkTarget, list[Managed]] = {}
        for name, managed in found.items():
            # An optimizer cannot be set on a resource link, only on its target.
            target = self._link_targets.get(name) or LinkTarget(
                self._properties.get("glue.id"), name.database, name.name
            )
            if target.region in (None, self._client.meta.region_name):
                asked.setdefault(target, []).append(managed)
            else:
                managed.error = (
                    "the table is a resource link to another region, where IceLens does not look for optimizers"
                )
                managed.is_denied = True
        if not asked:
            return
        entries = [_entry(target, job) for target in asked for job in _GLUE_JOBS]
        reply = self._call(self._client.batch_get_table_optimizer, deadline, Entries=entries)
        for each in reply.get("TableOptimizers", []):
            for managed in _tables_answered(each, asked):
                _add_optimizer(managed, each.get("tableOptimizer", {}))
        for each in reply.get("Failures", []):
            code = each.get("error", {}).get("ErrorCode", "")
            if "Throttl" in code:
                raise _Throttled(f"the call to Glue failed with {code}")
            if "EntityNotFound" not in code:  # EntityNotFound is no error: the table has no such optimizer
                for managed in _tables_answered(each, asked):
                    managed.error = _shortened(f"the call to Glue failed with {code}")
                    managed.is_outage = "Internal" in code or "Timeout" in code
                    managed.is_denied = not managed.is_outage


def _error_class(error: BotoCoreError | ClientError) -> type[IceLensError]:
    """Classifies a failed call: `Unavailable` for an outage, and `AccessDenied` for a refusal.

    A plain `IceLensError` means that the endpoint has no such call, and therefore no optimizers.
    """
    if not isinstance(error, ClientError):
        return Unavailable
    status = http_status(error)
    code = error.response.get("Error", {}).get("Code", "")
    # AWS gives each of its own errors a code. An emulator that lacks the call sends only a status.
    if code in _NO_SUCH_CALL or (status in (500, 501) and code == str(status)):
        return IceLensError
    return Unavailable if status >= 500 or "Timeout" in code else AccessDenied


def _entry(target: LinkTarget, job: str) -> dict[str, str]:
    """One entry of a BatchGetTableOptimizer request."""
    catalog = {"catalogId": target.catalog_id} if target.catalog_id else {}
    return {**catalog, "databaseName": target.database, "tableName": target.table, "type": job}


def _tables_answered(answer: Mapping[str, Any], asked: Mapping[LinkTarget, list[Managed]]) -> Iterator[Managed]:
    """Yields the record of each table that an entry of Glue's reply is about. Several links can share a target."""
    for target, waiting in asked.items():
        is_same_catalog = not target.catalog_id or answer.get("catalogId", target.catalog_id) == target.catalog_id
        if is_same_catalog and (answer.get("databaseName"), answer.get("tableName")) == (target.database, target.table):
            yield from waiting


def _add_optimizer(managed: Managed, optimizer: Mapping[str, Any]) -> None:
    """Records one Glue optimizer: whether it is on, whether its last run failed, and its retention settings."""
    action = _GLUE_JOBS.get(optimizer.get("type", ""))
    configuration = optimizer.get("configuration", {})
    if action is None:
        return
    last_run = optimizer.get("lastRun", {})
    has_failed = last_run.get("eventType") == "failed"
    is_enabled = configuration.get("enabled")
    if has_failed and (is_enabled or _may_be_suspended(action, last_run)):
        managed.failures[action] = _shortened(last_run.get("error"))
    if not is_enabled:
        return
    managed.actions = sorted([*managed.actions, action])
    if action is Action.EXPIRE_SNAPSHOTS:
        retention = configuration.get("retentionConfiguration", {}).get("icebergConfiguration", {})
        managed.leaves_expired_files = retention.get("cleanExpiredFiles") is False
        days = retention.get("snapshotRetentionPeriodInDays")
        managed.snapshot_age_ms = days and days * DAY_MS
        managed.min_snapshots_to_keep = retention.get("numberOfSnapshotsToRetain")


def _may_be_suspended(action: Action, last_run: Mapping[str, Any]) -> bool:
    """Whether Glue itself may have turned off this failed optimizer, as it does with a compaction that keeps failing.

    A person may have turned it off instead, so the failure is reported only for a limited time.
    """
    ended_at = last_run.get("endTimestamp") or last_run.get("startTimestamp")
    return action is Action.REWRITE_DATA_FILES and bool(ended_at and utc_now() - ended_at < _REPORT_SUSPENSION_FOR)


class S3TablesMaintenance(ManagedService):
    """The maintenance jobs of an S3 table bucket, which run unless they are disabled."""

    name = "s3tables"
    title = "S3 Tables"
    tables_per_lookup = 1
    calls_per_lookup = 2

    def __init__(self, properties: Mapping[str, str], bucket: str) -> None:
        super().__init__(properties)
        self._bucket = bucket

    def _fill_in(self, found: dict[TableName, Managed], deadline: Deadline) -> None:
        ((name, managed),) = found.items()
        arn = self._bucket
        if not arn.startswith("arn:"):  # it is ACCOUNT:s3tablescatalog/BUCKET, in the client's region
            meta = self._client.meta
            account = arn.partition(":")[0]
            arn = f"arn:{meta.partition}:s3tables:{meta.region_name}:{account}:bucket/{arn.rpartition('/')[2]}"
        table = {"tableBucketARN": arn, "namespace": name.database, "name": name.name}
        jobs = self._call(self._client.get_table_maintenance_configuration, deadline, **table).get("configuration", {})
        runs = self._call(self._client.get_table_maintenance_job_status, deadline, **table).get("status", {})
        for job, action in _S3_TABLES_JOBS.items():
            run = runs.get(job, {})
            if jobs.get(job, {}).get("status") == "disabled" or run.get("status") == "Disabled":
                continue
            managed.actions = sorted([*managed.actions, action])
            if run.get("status") == "Failed":
                managed.failures[action] = _shortened(run.get("failureMessage"))
            # A setting that is absent has the default of S3 Tables.
            settings = jobs.get(job, {}).get("settings", {}).get(job, {})
            if action is Action.REWRITE_DATA_FILES:
                managed.target_file_size = settings.get("targetFileSizeMB", 512) * MIB
            elif action is Action.EXPIRE_SNAPSHOTS:
                managed.snapshot_age_ms = settings.get("maxSnapshotAgeHours", 120) * HOUR_MS
                managed.min_snapshots_to_keep = settings.get("minSnapshotsToKeep", 1)


def _shortened(text: str | None) -> str:
    """An error text from AWS, cut short and made safe to print and store."""
    return printable((text or "AWS gave no reason")[:300])


def open_service(
    properties: Mapping[str, str], is_s3_tables: bool, link_targets: Mapping[TableName, LinkTarget]
) -> ManagedService:
    """Chooses the service for a catalog that is Glue, Glue's REST endpoint or the REST endpoint of S3 Tables."""
    properties = dict(properties)
    if region := properties.get("rest.signing-region"):
        properties["client.region"] = region
    catalog_id = properties.get("glue.id") or properties.get("warehouse", "")
    if not is_s3_tables:
        if catalog_id.isdecimal():
            properties["glue.id"] = catalog_id
        return GlueOptimizers(properties, link_targets)
    return S3TablesMaintenance(properties, catalog_id)
