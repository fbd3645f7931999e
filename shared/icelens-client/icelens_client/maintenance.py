"""Runs a night's maintenance: works through IceLens's queue, and hands each table's SQL to an engine.

This module is written by hand, and `make client` keeps it.
"""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from itertools import groupby
from typing import TypeVar

import httpx

from .api.icelens import list_tables, recommendation, work_queue
from .client import AuthenticatedClient, Client
from .errors import UnexpectedStatus
from .models.action import Action
from .models.engine_name import ENGINE_NAME_VALUES, EngineName, check_engine_name
from .models.error import Error
from .models.queued_table import QueuedTable
from .models.recommendation import Recommendation
from .types import Response

_log = logging.getLogger(__name__)
_PAGE_SIZE = 1000
_Reply = TypeVar("_Reply")


class MaintenanceError(RuntimeError):
    """The API gave no usable answer, or some tables could not be maintained."""


class _NotFound(MaintenanceError):
    """IceLens answered that what was asked for does not exist."""


@dataclass
class TableResult:
    """What became of one table of the queue."""

    table: str  # as `database.table`
    actions: list[Action] = field(default_factory=list)  # those whose statements all succeeded, in their order
    seconds: float = 0.0
    error: str | None = None
    skipped: str | None = None  # why there was nothing to run, such as a spent budget. That is not an error.

    def __str__(self) -> str:
        outcome = self.error or self.skipped or f"Ran {', '.join(self.actions)} in {self.seconds:.0f} seconds."
        return f"{self.table}: {outcome}"


def run_maintenance(
    client: Client | AuthenticatedClient,
    run_sql: Callable[[str], object],
    engine: str = "spark",
    max_bytes: int | None = None,
    *,
    database: str | None = None,
    owner: str | None = None,
) -> list[TableResult]:
    """Maintains the queue's tables of one engine, the most worthwhile first, and returns a result for each.

    `run_sql` must run every statement in one session, wait for it, and raise if it fails. The rest of that table's
    statements are then skipped, and the next table has its turn. Dry runs are never run.

    `max_bytes` is the most that all the tables together may rewrite. Without it, each keeps to its own
    `icelens.max_rewrite_bytes`. `database` and `owner` narrow the queue.

    Raises MaintenanceError if the queue cannot be read, or if no table has that `database` and `owner`. Any later
    failure, even of the API, is a result's `error`.
    """
    if engine.lower() not in ENGINE_NAME_VALUES:
        raise ValueError(f"engine is {engine!r}. It must be one of {', '.join(sorted(ENGINE_NAME_VALUES))}.")
    if max_bytes is not None and (not isinstance(max_bytes, int) or max_bytes < 0):
        raise ValueError(f"max_bytes is {max_bytes!r}. It must be a whole number of bytes, such as 2 * 2**40.")
    night = _Night(client, run_sql, check_engine_name(engine.lower()), max_bytes)
    queue = night.read_queue(database, owner)
    results: list[TableResult] = []
    for row in queue:
        _log.info("Table %d of %d is %s.%s.", len(results) + 1, len(queue), row.database, row.table_name)
        result = night.maintain(row)
        _log.log(logging.ERROR if result.error else logging.INFO, "%s", result)
        results.append(result)
    return results


def raise_on_failure(results: Iterable[TableResult]) -> None:
    """Raises a MaintenanceError that lists the tables that failed, if any did, so that the scheduler's job fails."""
    failures = [str(result) for result in results if result.error]
    if failures:
        raise MaintenanceError("\n".join(["These tables could not be maintained:", *failures]))


@dataclass
class _Night:
    """One pass through the queue, and what is left of its budget."""

    client: Client | AuthenticatedClient
    run_sql: Callable[[str], object]
    engine: EngineName
    bytes_left: int | None

    def read_queue(self, database: str | None, owner: str | None) -> list[QueuedTable]:
        """Reads every page before any work is done, because the work changes the queue."""
        get_page = partial(work_queue.sync_detailed, client=self.client, database=database, owner=owner)
        rows: dict[tuple[str, str], QueuedTable] = {}  # by name, as a cycle can move a table to the next page
        offset: int | None = 0
        while offset is not None:
            page = _call_api(partial(get_page, engine=self.engine, limit=_PAGE_SIZE, offset=offset))
            # A deployment that is older than the filter ignores it.
            rows |= {(row.database, row.table_name): row for row in page.queue if row.engine == self.engine}
            offset = page.next_offset
        _log.info("Tables with work due in %s: %d.", self.engine, len(rows))
        if not rows and (database or owner):
            self._require_tables(database, owner)
        if not rows and _call_api(partial(get_page, limit=1)).total_count:
            _log.warning(
                "Work is due only for other engines than %s. If it should maintain those tables, set ICELENS_ENGINE "
                "or their icelens.engine.",
                self.engine,
            )
        return list(rows.values())

    def _require_tables(self, database: str | None, owner: str | None) -> None:
        """Refuses a filter that matches no table, as a misspelt one would succeed every night with nothing done."""
        find = partial(list_tables.sync_detailed, client=self.client, database=database, owner=owner, limit=1)
        if not _call_api(find).total_count:
            filters = {"database": database, "owner": owner}
            given = " and ".join(f"the {name} {value!r}" for name, value in filters.items() if value)
            raise MaintenanceError(f"IceLens knows no table with {given}. Check the spelling, and that it is watched.")

    def maintain(self, row: QueuedTable) -> TableResult:
        """Asks for one table's SQL and runs it at once, as it knows only of the writes that came before it."""
        result = TableResult(f"{row.database}.{row.table_name}")
        started_at = time.monotonic()
        try:
            advice = self._ask(row)
        except _NotFound as error:
            result.skipped = f"It has been dropped or renamed since the queue was made. {error}"
        except Exception as error:
            result.error = _describe(error)
        else:
            self._follow(advice, result)
            if self.bytes_left and self._may_have_rewritten(row, advice, result):
                self.bytes_left = max(0, self.bytes_left - advice.cost.bytes_rewritten)
        result.seconds = time.monotonic() - started_at
        return result

    def _ask(self, row: QueuedTable) -> Recommendation:
        """The table's recommendation, within the budget. It names no engine, so that the table's own choice holds."""
        ask = partial(recommendation.sync_detailed, row.database, row.table_name, client=self.client)
        advice = _call_api(partial(ask, max_bytes=self.bytes_left))
        if advice.error:  # the status is 200 even so
            raise MaintenanceError(f"IceLens could not read the table: {advice.error}")
        return advice

    def _follow(self, advice: Recommendation, result: TableResult) -> None:
        """Runs the statements up to the first that fails, and records the outcome in `result`."""
        if advice.engine != self.engine:
            result.skipped = f"It is now maintained with {advice.engine}."
            return
        statements = [statement for statement in advice.statements if not statement.dry_run]
        if not statements:
            result.skipped = "Only a dry run is due, which is for a person." if advice.statements else advice.summary
            return
        for action, steps in groupby(statements, lambda statement: statement.action):
            try:
                for step in steps:
                    _log.info("Running %s", step.sql)
                    self.run_sql(step.sql)
            except Exception as error:
                result.error = f"{action} failed: {_describe(error)}"
                return
            result.actions.append(action)

    def _may_have_rewritten(self, row: QueuedTable, advice: Recommendation, result: TableResult) -> bool:
        """Whether to charge the table's cost to the budget. A compaction that fails may have committed a part."""
        if any(action.startswith("rewrite_") for action in result.actions):
            return True
        if not result.error:
            return False
        try:
            return self._ask(row).history.last_completed_at != advice.history.last_completed_at
        except Exception:
            return True


def _call_api(request: Callable[[], Response[Error | _Reply]]) -> _Reply:
    """Returns the body of a successful reply. Raises MaintenanceError for anything else."""
    try:
        response = request()
    except httpx.HTTPError as error:
        raise MaintenanceError(f"The IceLens API did not answer: {_describe(error)}") from error
    except UnexpectedStatus as error:
        # Its text has the body, where API Gateway quotes the session token of a request whose signature is wrong.
        raise _unexpected_status(error.status_code) from None
    except (KeyError, TypeError, ValueError) as error:  # as the generated models raise them
        raise MaintenanceError(
            f"This client cannot read the API's reply ({_describe(error)}). Check the API's address, and that the "
            "client and the deployment are of the same release of IceLens."
        ) from error
    if response.parsed is None:
        raise _unexpected_status(response.status_code)
    if isinstance(response.parsed, Error):
        kind = _NotFound if response.status_code == HTTPStatus.NOT_FOUND else MaintenanceError
        raise kind(f"The IceLens API answered {response.status_code}: {response.parsed.detail}")
    return response.parsed


def _unexpected_status(status: int) -> MaintenanceError:
    """The error for a status that the route does not document, which mostly comes from a gateway before it."""
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        what_to_do = "Check its address, and use signed_client with an identity that has execute-api:Invoke on it."
    else:
        what_to_do = "Check its address, and its log."
    return MaintenanceError(f"The IceLens API answered {status}. {what_to_do}")


def _describe(error: Exception) -> str:
    """An error as text. A foreign one is named too, as it may have no message."""
    if isinstance(error, MaintenanceError):
        return str(error)
    return f"{type(error).__name__}: {error}".removesuffix(": ")
