"""`icelens doctor`: tries each thing that collection needs, in the order that it needs them."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from statistics import median_low
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from icelens.cli.checkup import Checkup
from icelens.cli.doctor_enrolment import check_enrolment, report_enrolment
from icelens.clock import Deadline, to_millis, to_the_minute, utc_now
from icelens.errors import ConfigurationError, Unavailable
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.opening import open_catalogs
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.reader import TableReader
from icelens.local.deployment import Deployment
from icelens.models.fleet import CatalogList, CatalogSummary, CycleList, Failure, FailureList, TableList, WorkQueue
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.settings import Settings
from icelens.store.database import Database
from icelens.text import counted

Reply = TypeVar("Reply", bound=BaseModel)

_STEP_SECONDS = 120
_LONGEST_INTERVAL_SECONDS = 12 * 3600
_MOST_CAUSES = 10
_CONFIGURATION_FIX = "See docs/configuration.md."
_LOGIN_FIX = "Check the catalog's uri or region, and its credential, token and scope or your AWS login."
_LISTING_FIX = "Grant glue:GetDatabases and glue:GetTables, or NAMESPACE_LIST and TABLE_LIST, or exclude the database."
_EMPTY_FIX = "Check ICELENS_INCLUDE_DATABASES and the warehouse. Lake Formation hides tables without DESCRIBE."
_READING_FIX = "Grant glue:GetTable or TABLE_READ_PROPERTIES, and s3:GetObject and kms:Decrypt on the warehouse."
# The first pattern that a failure matches gives its fix.
_FIXES = {
    r"^listing|the listing": _LISTING_FIX,
    r"AccessDeniedException": "Grant glue:GetTable, and DESCRIBE in Lake Formation.",
    r"HTTP 403|remote signing|refused to vend": "Add its bucket and key to warehouse_buckets and kms_key_arns.",
    r"NoSuchKey|no such file|truncated": "The table is broken: tell its owner.",
    r"timed out|died": "Raise workers.memory_mib if it goes on.",
    r"never started|cycle ended": "Read the worker's log, or raise workers.concurrency.",
    r"": "See failing-tables in docs/operating.md.",
}


def check_catalog(checkup: Checkup, load_settings: Callable[[], Settings]) -> None:
    settings = catalogs = None
    with checkup.step("configuration", _CONFIGURATION_FIX):
        settings = load_settings()
        catalogs = open_catalogs(settings)
    if settings and catalogs:
        listings = [_check_one_catalog(checkup, catalog, settings) for catalog in catalogs]
        tables = [listed for listing in listings for listed in listing.tables]
        if settings.policy and tables:
            _check_policy(checkup, settings, [str(listed.name) for listed in tables])
        if tables:
            check_enrolment(checkup, catalogs, settings, tables)
        for config in catalogs.unwatched():
            checkup.noted(
                f"catalog {config.name} is configured, but not watched. The commands look there before they print a "
                "deletion, but `up` and a deployment see twins there only if ICELENS_OTHER_CATALOGS names it."
            )
    if settings:
        with checkup.step("store", "Check ICELENS_DATABASE_URL, and that Postgres admits this machine."):
            checkup.passed(_describe_store(settings))


def _check_one_catalog(checkup: Checkup, catalog: WatchedCatalog, settings: Settings) -> Listing:
    failure_count = checkup.failure_count
    of_it = "" if catalog.other_prefixes is None else f" of {catalog.name}"
    with checkup.step(f"configuration{of_it}", _CONFIGURATION_FIX):
        checkup.passed(f"catalog {catalog.label}")
    if checkup.failure_count > failure_count:
        return Listing()
    if CatalogDatabaseFilter(settings, catalog.names.prefix).is_excluded:
        checkup.noted(f"ICELENS_EXCLUDE_DATABASES leaves out all of catalog {catalog.name}.")
        return Listing()
    listing = catalog.list_tables(settings, Deadline(_STEP_SECONDS))
    with checkup.step(f"login{of_it}", _LOGIN_FIX):
        if refusal := next((each for each in listing.failures if each.database is None), None):
            checkup.failed(refusal.error, f"{_LOGIN_FIX} {_LISTING_FIX}")
            return listing
        checkup.passed("the catalog answers")
    with checkup.step(f"listing{of_it}", _LISTING_FIX):
        _report_causes(checkup, listing.failures)
        if listing.tables:
            checkup.passed(counted(len(listing.tables), "table"))
        elif not listing.failures:
            checkup.failed("no Iceberg table is listed", _EMPTY_FIX)
    if listing.tables:
        _check_table(checkup, catalog, listing.tables[0].name)
    return listing


def _check_policy(checkup: Checkup, settings: Settings, tables: list[str]) -> None:
    fix = "Correct the pattern, which must match database.table, or remove it."
    with checkup.step("policy file", fix):
        policy = settings.indexed_policy
        matched = {each for table in tables for each in policy.patterns_covering(table)}
        unmatched = [
            f"rule {number}: {pattern} matches no table"
            for number, pattern in policy.patterns
            if (number, pattern) not in matched
        ]
        for problem in unmatched:
            checkup.failed(problem, fix)
        if not unmatched:
            checkup.passed("every pattern matches a table")


def _check_table(checkup: Checkup, catalog: WatchedCatalog, table: TableName) -> None:
    facts = None
    with checkup.step(f"metadata of {table}", _READING_FIX):
        opened = catalog.open_table(table, Deadline(_STEP_SECONDS))
        facts = TableReader(Deadline(_STEP_SECONDS)).read_facts(opened)
        checkup.passed("its metadata and manifests can be read")
    if facts:
        with checkup.step(
            f"folder of {table}", "Grant s3:ListBucket, or set ICELENS_AUDIT_DAYS=0 to do without audits."
        ):
            if not catalog.is_s3_tables:
                next(opened.files.list_below(facts.metadata.placement.location, None, Deadline(_STEP_SECONDS)), None)
            checkup.passed("S3 Tables needs no audit" if catalog.is_s3_tables else "it can be listed")


def _describe_store(settings: Settings) -> str:
    if settings.database_url is None:
        return "none is set; `icelens up` starts its own"
    with closing(Database.from_settings(settings, read_only=True)) as database, database.transaction():
        return "Postgres accepts the login"


def check_deployment(checkup: Checkup, api_url: str, region: str | None) -> None:
    deployment = Deployment(api_url, region)
    cycles = None
    with checkup.step("API", "Check the ApiUrl output and your login. For a 503, read the API function's log."):
        cycles = _read(deployment, CycleList, "cycles").cycles
        checkup.passed("it answers, and reaches its store")
    if cycles is None:
        return
    finished = next((cycle for cycle in cycles if cycle.finished_at), None)
    with checkup.step("last cycle", "See no-completed-cycle in docs/operating.md, or invoke StartCycleFunction."):
        if finished is None:
            raise Unavailable("no cycle has completed")
        # The schedule is not known here, so it is taken from the cycles themselves.
        gaps = [(newer.started_at - older.started_at).total_seconds() for newer, older in pairwise(cycles)]
        interval = min(median_low(gaps or [0]), _LONGEST_INTERVAL_SECONDS)
        started = to_the_minute(to_millis(finished.started_at))
        if (utc_now() - finished.started_at).total_seconds() > 3 * max(interval, 900):
            raise Unavailable(f"the last one that completed began at {started}")
        checkup.passed(f"{finished.collected_count:,} of {counted(finished.discovered_count, 'table')}, at {started}")
    if finished:
        with checkup.step("failures", "Read the API function's log."):
            failures = _read(deployment, FailureList, f"cycles/{finished.id}/failures", limit="1500").failures
            _report_causes(checkup, failures)
            if not failures:
                checkup.passed("none")
    with checkup.step("enrolment", "Read the API function's log."):
        report_enrolment(checkup, _read(deployment, WorkQueue, "maintenance/queue", limit="1").not_enrolled)
    catalogs = []
    with checkup.step("catalogs", "Read the API function's log."):
        catalogs = _read(deployment, CatalogList, "catalogs").catalogs
    for catalog in catalogs:
        subject = f"live read of {catalog.name}" if len(catalogs) > 1 else "live read"
        with checkup.step(subject, "Give the API's role, in LakeReaderRoleArns, the same grants as the worker's."):
            _check_live_read(checkup, deployment, catalog, [each.prefix for each in catalogs if each.prefix])


def _check_live_read(checkup: Checkup, deployment: Deployment, catalog: CatalogSummary, prefixes: list[str]) -> None:
    parameters = {
        "failing": "false",
        "sort": "data_file_count",
        "search": catalog.prefix,
        "limit": "1500" if prefixes else "1",
    }
    for table in _read(deployment, TableList, "tables", **parameters).tables:
        if next((prefix for prefix in prefixes if table.database.startswith(prefix)), "") == catalog.prefix:
            _read(deployment, TableStatus, f"tables/{table.database}/{table.table_name}/status")
            checkup.passed(f"{table.database}.{table.table_name}")
            return
    checkup.failed("there is no readable table to try", _EMPTY_FIX)


def _read(deployment: Deployment, model: type[Reply], path: str, **parameters: str) -> Reply:
    reply = deployment.get(path, list(parameters.items()))
    if not reply.ok:
        raise Unavailable(f"HTTP {reply.status_code} {reply.text[:300]}")
    try:
        return model.model_validate_json(reply.content)
    except ValidationError:
        raise ConfigurationError("the reply is not from this version of IceLens") from None


def _report_causes(checkup: Checkup, failures: list[Failure]) -> None:
    """An error ends with its cause. What comes before names the step and the file."""
    by_cause = defaultdict(list)
    for failure in failures:
        by_cause[failure.error.rpartition(": ")[2]].append(failure)
    for group in sorted(by_cause.values(), key=len, reverse=True)[:_MOST_CAUSES]:
        example = group[0]
        fix = next(fix for pattern, fix in _FIXES.items() if re.search(pattern, example.error))
        checkup.failed(f"{len(group):,} like {example.subject}: {example.error}", fix)
