"""Asks Glue or S3 Tables what maintenance it does for a table."""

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


_NO_SUCH_CALL = ("UnknownOperationException", "InvalidAction", "NotImplemented")
_SUSPENSION_IS_NEWS_FOR = timedelta(days=7)


class _Throttled(Unavailable):
    pass


class ManagedService(ABC):
    name: Literal["glue", "s3tables"]
    tables_in_a_lookup: int
    calls_in_a_lookup: int

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = properties

    def in_groups(self, tables: Sequence[TableName]) -> list[Sequence[TableName]]:
        size = self.tables_in_a_lookup
        return [tables[start : start + size] for start in range(0, len(tables), size)]

    def look_up(self, group: Sequence[TableName], deadline: Deadline) -> dict[TableName, Managed]:
        """A fault makes the answer unknown, and says why."""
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
    def _fill_in(self, found: dict[TableName, Managed], deadline: Deadline) -> None: ...

    @cached_property
    def _client(self) -> Any:
        return aws_client(self.name, self._properties, retries=False)

    def _call(self, operation: Callable[..., Any], deadline: Deadline, **arguments: Any) -> Any:
        def attempt() -> Any:
            deadline.check(f"asking {self.name} about its maintenance")
            try:
                return operation(**arguments)
            except (BotoCoreError, ClientError) as error:
                message = f"{self.name} answered {error_code(error)}"
                if "HTTP 429" in message or "Throttl" in message:
                    raise TryAgain(_Throttled(message), is_throttled=True) from None
                raise _kind_of(error)(message) from None

        return with_retries(attempt, attempts=1, first_wait_seconds=0.5, deadline=deadline)


class GlueOptimizers(ManagedService):
    name = "glue"
    tables_in_a_lookup = 6  # of three entries each, and a call takes 20
    calls_in_a_lookup = 1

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
                managed.error = "it is a link to a table in another region"
                managed.is_denied = True
        if not asked:
            return
        entries = [_entry(target, job) for target in asked for job in _GLUE_JOBS]
        reply = self._call(self._client.batch_get_table_optimizer, deadline, Entries=entries)
        for each in reply.get("TableOptimizers", []):
            for managed in _answered_by(each, asked):
                _add_optimizer(managed, each.get("tableOptimizer", {}))
        for each in reply.get("Failures", []):
            code = each.get("error", {}).get("ErrorCode", "")
            if "Throttl" in code:
                raise _Throttled(f"glue answered {code}")
            if "EntityNotFound" not in code:  # which only says that there is no such optimizer
                for managed in _answered_by(each, asked):
                    managed.error = _short(f"glue answered {code}")
                    managed.is_outage = "Internal" in code or "Timeout" in code
                    managed.is_denied = not managed.is_outage


def _kind_of(error: BotoCoreError | ClientError) -> type[IceLensError]:
    """Tells an outage from a refusal, and both from an endpoint that has no such call, and so no optimizers."""
    if not isinstance(error, ClientError):
        return Unavailable
    status = http_status(error)
    code = error.response.get("Error", {}).get("Code", "")
    # AWS names each of its own faults, and a service that only imitates it leaves just the status.
    if code in _NO_SUCH_CALL or (status in (500, 501) and code == str(status)):
        return IceLensError
    return Unavailable if status >= 500 or "Timeout" in code else AccessDenied


def _entry(target: LinkTarget, job: str) -> dict[str, str]:
    catalog = {"catalogId": target.catalog_id} if target.catalog_id else {}
    return {**catalog, "databaseName": target.database, "tableName": target.table, "type": job}


def _answered_by(answer: Mapping[str, Any], asked: Mapping[LinkTarget, list[Managed]]) -> Iterator[Managed]:
    for target, waiting in asked.items():
        is_same_catalog = not target.catalog_id or answer.get("catalogId", target.catalog_id) == target.catalog_id
        if is_same_catalog and (answer.get("databaseName"), answer.get("tableName")) == (target.database, target.table):
            yield from waiting


def _add_optimizer(managed: Managed, optimizer: Mapping[str, Any]) -> None:
    action = _GLUE_JOBS.get(optimizer.get("type", ""))
    configuration = optimizer.get("configuration", {})
    if action is None:
        return
    last_run = optimizer.get("lastRun", {})
    has_failed = last_run.get("eventType") == "failed"
    is_enabled = configuration.get("enabled")
    if has_failed and (is_enabled or _may_be_suspended(action, last_run)):
        managed.failures[action] = _short(last_run.get("error"))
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
    """Glue turns off a compaction that keeps failing. A person may have done so too, so the news has an end."""
    ended_at = last_run.get("endTimestamp") or last_run.get("startTimestamp")
    return action is Action.REWRITE_DATA_FILES and bool(ended_at and utc_now() - ended_at < _SUSPENSION_IS_NEWS_FOR)


class S3TablesMaintenance(ManagedService):
    name = "s3tables"
    tables_in_a_lookup = 1
    calls_in_a_lookup = 2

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
                managed.failures[action] = _short(run.get("failureMessage"))
            settings = jobs.get(job, {}).get("settings", {}).get(job, {})
            if action is Action.REWRITE_DATA_FILES:
                managed.target_file_size = settings.get("targetFileSizeMB", 512) * MIB
            elif action is Action.EXPIRE_SNAPSHOTS:
                managed.snapshot_age_ms = settings.get("maxSnapshotAgeHours", 120) * HOUR_MS
                managed.min_snapshots_to_keep = settings.get("minSnapshotsToKeep", 1)


def _short(text: str | None) -> str:
    return printable((text or "it gave no reason")[:300])


def open_service(
    properties: Mapping[str, str], is_s3_tables: bool, link_targets: Mapping[TableName, LinkTarget]
) -> ManagedService:
    """For Glue, its REST endpoint or that of S3 Tables."""
    properties = dict(properties)
    if region := properties.get("rest.signing-region"):
        properties["client.region"] = region
    catalog_id = properties.get("glue.id") or properties.get("warehouse", "")
    if not is_s3_tables:
        if catalog_id.isdecimal():
            properties["glue.id"] = catalog_id
        return GlueOptimizers(properties, link_targets)
    return S3TablesMaintenance(properties, catalog_id)
