"""The work queue."""

from fastapi import APIRouter

from icelens.api.errors import may_answer
from icelens.api.parameters import Limit, Offset, Text
from icelens.api.services import RequestServices
from icelens.models.fleet import QueuedTable, WorkQueue
from icelens.models.maintenance import Action, Cost, Gain
from icelens.sizes import usd_per_month
from icelens.store.read.queue import QueueQuery, QueueSort, list_work

router = APIRouter()


@router.get("/maintenance/queue", responses=may_answer(400, 413, 503))
def work_queue(
    services: RequestServices,
    database: Text = None,
    owner: Text = None,
    action: Action | None = None,
    stalled: bool | None = None,
    sort: QueueSort = QueueSort.PRIORITY,
    limit: Limit = 100,
    offset: Offset = 0,
) -> WorkQueue:
    """The tables with work due, the most worthwhile first. Ask for each one's recommendation just before running it."""
    with services.transaction() as tx:
        rows, total_count = list_work(
            tx, QueueQuery(database, owner, action, stalled, sort, limit, offset), services.scope(tx)
        )
    price = services.settings.storage_usd_per_gib_month
    end = offset + len(rows)
    queue = []
    for row in rows:
        usd = None if row["bytes_freed"] is None else usd_per_month(row["bytes_freed"], price)
        queue.append(QueuedTable(**row, gain=Gain(**row, usd_per_month=usd), cost=Cost(**row)))
    return WorkQueue(queue=queue, total_count=total_count, next_offset=end if end < total_count else None)
