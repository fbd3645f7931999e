"""`icelens doctor`: tries each thing that IceLens needs, in order, and says how to fix what fails.

It checks either the catalogs, from this machine, or a deployment of IceLens in AWS, through its API. A *cycle* is one
of a deployment's scheduled rounds, in which it reads every table and saves the results in its *store*, a Postgres
database. A table is *enrolled* if its owner allows IceLens to print SQL that deletes its files.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from statistics import median_low

from icelens.cli.checkup import Checkup
from icelens.cli.doctor_enrolment import check_enrolment, report_enrolment
from icelens.clock import Deadline, to_millis, to_the_minute, utc_now
from icelens.errors import Unavailable
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.opening import open_catalogs
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.reader import TableReader
from icelens.local.deployment import Deployment
from icelens.models.cycles import CycleList, Failure, FailureList
from icelens.models.fleet import CatalogList, CatalogSummary, TableList
from icelens.models.queue import WorkQueue
from icelens.models.status import TableStatus
from icelens.names import TableName
from icelens.settings import Settings
from icelens.store.database import Database
from icelens.text import counted

_STEP_SECONDS = 120  # the time limit of each call to a catalog
# The time between a deployment's cycles is estimated from its past ones, and kept within these bounds. Collection
# counts as stopped after three such intervals.
_SHORTEST_INTERVAL_SECONDS = 15 * 60
_LONGEST_INTERVAL_SECONDS = 12 * 3600
_MAX_CAUSES = 10  # how many different causes of failure to print
_CONFIGURATION_FIX = "Correct .pyiceberg.yaml or the environment variable. docs/configuration.md describes both."
_LOGIN_FIX = (
    "Check the catalog's uri, credential, token and scope in .pyiceberg.yaml, or its region and your AWS login."
)
_OUTAGE = r"catalog was down|was not tried|database failed with|gave no answer|usually temporary"
_OUTAGE_FIX = "Check that the catalog or the storage is up, and read its own log."
_LISTING_FIX = (
    "Grant glue:GetDatabases and glue:GetTables in Glue, or NAMESPACE_LIST and TABLE_LIST in Polaris. To leave a "
    "database out instead, add it to ICELENS_EXCLUDE_DATABASES."
)
_EMPTY_FIX = (
    "Check ICELENS_INCLUDE_DATABASES and the catalog's warehouse setting. In Lake Formation, grant DESCRIBE, without "
    "which tables are hidden."
)
_READING_FIX = (
    "Grant glue:GetTable in Glue, or TABLE_READ_PROPERTIES in Polaris. Also grant s3:GetObject and kms:Decrypt on the "
    "table's files."
)
_FOLDER_FIX = (
    "Grant s3:ListBucket on the table's bucket. Or set ICELENS_AUDIT_DAYS=0, to do without the audits that find orphan "
    "files and missing files."
)
_API_LOG_FIX = "Read the CloudWatch log of the API's Lambda function."
# The advice for a table or a listing that failed. The first pattern that its error matches is used.
# The patterns quote the errors of `lake` and `collection`, so they must follow a change of wording there.
_FIXES = {
    _OUTAGE: _OUTAGE_FIX,
    r"^listing|the listing (of|lacks|is empty,)": _LISTING_FIX,
    r"AccessDeniedException": "Grant glue:GetTable, and DESCRIBE in Lake Formation.",
    r"HTTP 403|remote signing|refused to vend": (
        "In cdk.json, add the table's bucket to warehouse_buckets and its KMS key to kms_key_arns, and deploy again."
    ),
    r"NoSuchKey|no such file|truncated": "A file that the table needs is missing or cut short. Tell the table's owner.",
    r"timed out|died": "If it happens again, raise workers.memory_mib in cdk.json, and deploy again.",
    r"never started|cycle ended|gave no result": (
        "Read the log of the worker's Lambda function, or raise workers.concurrency in cdk.json and deploy again."
    ),
    r"": "See failing-tables in docs/operating.md.",
}


def check_catalog(checkup: Checkup, load_settings: Callable[[], Settings]) -> None:
    """Check the configuration, each watched catalog, the policy file, enrolment and the store, from this machine."""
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
                f"catalog {config.name} is configured, but not watched, so `icelens up` and IceLens in AWS cannot see "
                "tables in it that share files with yours. Add it to ICELENS_OTHER_CATALOGS if it may have any. The "
                "other commands search it anyway before they print SQL that deletes files."
            )
    if settings:
        with checkup.step(
            "store", "Check ICELENS_DATABASE_URL, and that Postgres accepts connections from this machine."
        ):
            checkup.passed(_describe_store(settings))


def _check_one_catalog(checkup: Checkup, catalog: WatchedCatalog, settings: Settings) -> Listing:
    """Check that the catalog can be opened and listed, and that its first table can be read. Returns its listing."""
    failure_count = checkup.failure_count
    of_catalog = "" if catalog.other_prefixes is None else f" of {catalog.name}"
    with checkup.step(f"configuration{of_catalog}", _CONFIGURATION_FIX):
        checkup.passed(f"catalog {catalog.label}")
    if checkup.failure_count > failure_count:
        return Listing()
    if CatalogDatabaseFilter(settings, catalog.names.prefix).is_excluded:
        checkup.noted(f"ICELENS_EXCLUDE_DATABASES leaves out all of catalog {catalog.name}.")
        return Listing()
    listing = catalog.list_tables(settings, Deadline(_STEP_SECONDS))
    with checkup.step(f"login{of_catalog}", _LOGIN_FIX):
        if failure := next((each for each in listing.failures if each.database is None), None):
            is_outage = re.search(_OUTAGE, failure.error)
            checkup.failed(failure.error, _OUTAGE_FIX if is_outage else f"{_LOGIN_FIX} {_LISTING_FIX}")
            return listing
        checkup.passed("the catalog answers")
    with checkup.step(f"listing{of_catalog}", _LISTING_FIX):
        _report_causes(checkup, listing.failures)
        if listing.tables:
            checkup.passed(counted(len(listing.tables), "table"))
        elif not listing.failures:
            checkup.failed("no Iceberg table is listed", _EMPTY_FIX)
    if listing.tables:
        _check_table(checkup, catalog, listing.tables[0].name)
    return listing


def _check_policy(checkup: Checkup, settings: Settings, tables: list[str]) -> None:
    """Check that every pattern in the policy file matches at least one of the tables."""
    fix = "Correct or remove the pattern in the file that ICELENS_POLICY_FILE names. It must match database.table."
    with checkup.step("policy file", fix):
        policy = settings.indexed_policy
        matched: set[tuple[int, str]] = set()  # each is a rule's number and one of its patterns
        for table in tables:
            matched.update(policy.patterns_covering(table))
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
    """Check that a table's metadata and manifests can be read, and that its folder can be listed."""
    facts = None
    with checkup.step(f"metadata of {table}", _READING_FIX):
        opened = catalog.open_table(table, Deadline(_STEP_SECONDS))
        facts = TableReader(Deadline(_STEP_SECONDS)).read_facts(opened)
        checkup.passed("its metadata and manifests can be read")
    if facts:
        with checkup.step(f"folder of {table}", _FOLDER_FIX):
            if catalog.is_s3_tables:
                checkup.passed("it need not be listed in S3 Tables")
            else:
                next(opened.files.list_below(facts.metadata.placement.location, None, Deadline(_STEP_SECONDS)), None)
                checkup.passed("it can be listed")


def _describe_store(settings: Settings) -> str:
    """Connect to the store, if one is set, and say what was found. Raises an error if it cannot be reached."""
    if settings.database_url is None:
        return "ICELENS_DATABASE_URL is not set, so `icelens up` will start a Postgres of its own"
    with closing(Database.from_settings(settings, read_only=True)) as database, database.transaction():
        return "Postgres accepts the login"


def check_deployment(checkup: Checkup, api_url: str, region: str | None) -> None:
    """Check a deployment's API, its last cycle and that cycle's failures, and enrolment.

    Then check that the API itself can read a table from each catalog.
    """
    deployment = Deployment(api_url, region)
    cycles = None
    fix = "Check your AWS login, and that --api is the ApiUrl that `cdk deploy` printed. For a 503, read the API's log."
    with checkup.step("API", fix):
        cycles = deployment.read(CycleList, "cycles").cycles
        checkup.passed("it answers, and reaches its store")
    if cycles is None:
        return
    finished = next((cycle for cycle in cycles if cycle.finished_at), None)
    fix = (
        "See no-completed-cycle in docs/operating.md. To start one, invoke the Lambda function that `cdk deploy` "
        "printed as StartCycleFunction."
    )
    with checkup.step("last cycle", fix):
        if finished is None:
            raise Unavailable("no cycle has completed (a cycle is one scheduled reading of every table)")
        # The schedule is not known here, so it is estimated from the cycles themselves.
        intervals = [(newer.started_at - older.started_at).total_seconds() for newer, older in pairwise(cycles)]
        interval = min(median_low(intervals or [0]), _LONGEST_INTERVAL_SECONDS)
        started = to_the_minute(to_millis(finished.started_at))
        if (utc_now() - finished.started_at).total_seconds() > 3 * max(interval, _SHORTEST_INTERVAL_SECONDS):
            raise Unavailable(f"collection has stopped, as the last complete cycle began at {started}")
        discovered = counted(finished.discovered_count, "table")
        checkup.passed(f"it began at {started}, and collected {finished.collected_count:,} of {discovered}")
    if finished:
        with checkup.step("failures", _API_LOG_FIX):
            failures = deployment.read(FailureList, f"cycles/{finished.id}/failures", limit="1500").failures
            _report_causes(checkup, failures)
            if not failures:
                checkup.passed("none")
    with checkup.step("enrolment", _API_LOG_FIX):
        report_enrolment(checkup, deployment.read(WorkQueue, "maintenance/queue", limit="1").not_enrolled)
    catalogs = []
    with checkup.step("catalogs", _API_LOG_FIX):
        catalogs = deployment.read(CatalogList, "catalogs").catalogs
    for catalog in catalogs:
        subject = f"live read of {catalog.name}" if len(catalogs) > 1 else "live read"
        fix = "Give the API's role the same grants as the worker's. `cdk deploy` prints both as LakeReaderRoleArns."
        with checkup.step(subject, fix):
            _check_live_read(checkup, deployment, catalog, [each.prefix for each in catalogs if each.prefix])


def _check_live_read(checkup: Checkup, deployment: Deployment, catalog: CatalogSummary, prefixes: list[str]) -> None:
    """Have the API read one of the catalog's tables now, choosing the one with the fewest data files.

    `prefixes`, such as `staging:`, start the database names of the other catalogs. The main catalog has none.
    """
    parameters = {
        "failing": "false",
        "sort": "data_file_count",
        "search": catalog.prefix,
        "limit": "1500" if prefixes else "1",
    }
    for table in deployment.read(TableList, "tables", **parameters).tables:
        table_prefix = next((prefix for prefix in prefixes if table.database.startswith(prefix)), "")
        if table_prefix == catalog.prefix:
            deployment.read(TableStatus, f"tables/{table.database}/{table.table_name}/status")
            checkup.passed(f"the API can read {table.database}.{table.table_name}")
            return
    checkup.failed("there is no readable table to try", _EMPTY_FIX)


def _report_causes(checkup: Checkup, failures: list[Failure]) -> None:
    """Group the failures by cause, and print the commonest causes, each with an example and a fix.

    The cause is the last part of an error. What comes before it names the step and the file.
    """
    by_cause = defaultdict(list)
    for failure in failures:
        by_cause[failure.error.rpartition(": ")[2]].append(failure)
    for group in sorted(by_cause.values(), key=len, reverse=True)[:_MAX_CAUSES]:
        example = group[0]
        fix = next(fix for pattern, fix in _FIXES.items() if re.search(pattern, example.error))
        others = f" and {counted(len(group) - 1, 'other')}" if len(group) > 1 else ""
        checkup.failed(f"{example.subject}{others} failed: {example.error}", fix)
