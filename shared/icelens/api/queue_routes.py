"""The routes of the work queue: the tables with maintenance due for a scheduler, and those that need a person."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BeforeValidator

from icelens.api.errors import error_responses
from icelens.api.parameters import DatabaseFilter, Limit, Offset, OwnerFilter
from icelens.api.services import RequestServices
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL, describe_unmet_deadlines, describe_waiting_expiries
from icelens.models.maintenance import Action, Cost, Gain
from icelens.models.queue import NotEnrolled, QueuedTable, StoredTasks, TableWithTasks, TaskList, WorkQueue
from icelens.names import EngineName
from icelens.sizes import usd_per_month
from icelens.store.read.queue import QueueQuery, QueueSort, count_not_enrolled, list_queue
from icelens.store.read.tasks import TaskQuery, list_tasks

router = APIRouter()

EngineFilter = Annotated[
    EngineName | None, BeforeValidator(str.lower), Query(description="Only the tables that this engine maintains.")
]


@router.get("/maintenance/queue", responses=error_responses(413, 503))
def work_queue(
    services: RequestServices,
    database: DatabaseFilter = None,
    owner: OwnerFilter = None,
    engine: EngineFilter = None,
    action: Action | None = None,
    stalled: bool | None = None,
    sort: QueueSort = QueueSort.PRIORITY,
    limit: Limit = 100,
    offset: Offset = 0,
) -> WorkQueue:
    """The tables with maintenance due, the most worthwhile first. Fetch each one's SQL just before you run it."""
    query = QueueQuery(database, owner, engine, action, stalled, sort, limit, offset)
    with services.transaction() as tx:
        scope = services.scope(tx)
        rows, total_count = list_queue(tx, query, scope)
        not_enrolled = _describe_not_enrolled(*count_not_enrolled(tx, query, scope))
    price = services.settings.storage_usd_per_gib_month
    end = offset + len(rows)
    queue = []
    for row in rows:
        usd = None if row["bytes_freed"] is None else usd_per_month(row["bytes_freed"], price)
        queue.append(QueuedTable(**row, gain=Gain(**row, usd_per_month=usd), cost=Cost(**row)))
    next_offset = end if end < total_count else None
    return WorkQueue(queue=queue, not_enrolled=not_enrolled, total_count=total_count, next_offset=next_offset)


@router.get("/maintenance/tasks", responses=error_responses(413, 503))
def task_list(
    services: RequestServices,
    database: DatabaseFilter = None,
    owner: OwnerFilter = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> TaskList:
    """The tables that need a person, as no scheduler will do their work. Critical ones come first, then by gain."""
    with services.transaction() as tx:
        rows, total_count = list_tasks(tx, TaskQuery(database, owner, limit, offset), services.scope(tx))
    price = services.settings.storage_usd_per_gib_month
    tables = []
    for row in rows:
        tasks = StoredTasks.model_validate_json(row.pop("tasks")).root
        size_bytes = sum(task.bytes_freed or 0 for task in tasks) or None
        usd = None if size_bytes is None else usd_per_month(size_bytes, price)
        tables.append(TableWithTasks(**row, tasks=tasks, bytes_freed=size_bytes, usd_per_month=usd))
    end = offset + len(rows)
    return TaskList(tables=tables, total_count=total_count, next_offset=end if end < total_count else None)


def _describe_not_enrolled(expiry_count: int, deadline_count: int) -> NotEnrolled | None:
    """Describe the work that is missing from the queue, or return None if none is.

    Both counts are of tables that are not enrolled, which means that their owners have not allowed SQL that deletes
    files. `expiry_count` of them have an expiry due, and `deadline_count` set `icelens.erase_within_days`.
    """
    sentences = []
    if expiry_count:
        sentences.append(describe_waiting_expiries(expiry_count))
    if deadline_count:
        sentences.append(describe_unmet_deadlines(deadline_count))
    if not sentences:
        return None
    note = " ".join([*sentences, HOW_TO_ENROL, ATHENA_DELETES_ORPHANS])
    return NotEnrolled(expiry_count=expiry_count, erasure_deadline_count=deadline_count, note=note)
