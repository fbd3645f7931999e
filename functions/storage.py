"""The Lambda that runs storage jobs, which work out where a table's bytes are and list its folders.

Jobs come from their own queue. One kind is the *walk*, which lists what lies in the buckets outside the tables. A
manual invoke can name one table, whose folders are then listed at once, or start the walk with `{"warehouse": true}`.
"""

import json
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.logs import logger
from functions.runtime import collector, parse_table_request, time_budget
from icelens.clock import Deadline
from icelens.collection.storage.jobs import StorageJob, give_up_storage_job, run_storage_job
from icelens.collection.storage.warehouse_job import WarehouseJob, give_up_warehouse_job, run_warehouse_job
from icelens.lake.catalogs.finding import find_table_name

_MAX_DELIVERIES = 3  # a job that comes back more often keeps killing its worker, and is given up
_READING_SHARE = 0.8  # of the time left; the rest is for summing up and saving
_WALK = WarehouseJob(warehouse=True).model_dump()
_WALK_DIED = (
    "its job died without a result, most likely for lack of memory. It is tried again in a day. If it dies again, "
    "raise storage_workers.memory_mib"
)


@logger.inject_lambda_context(clear_state=True)
def handler(event: Any, context: LambdaContext) -> dict[str, str | None]:
    deadline = time_budget(context, _READING_SHARE)
    if event == _WALK:
        return {"error": run_warehouse_job(collector(), deadline, starts_now=True)}
    if not (isinstance(event, dict) and "Records" in event):
        name = find_table_name(collector().catalogs, collector().settings, parse_table_request(event), deadline)
        job = StorageJob(namespace=name.namespace, table_name=name.name)
        return {"error": run_storage_job(collector(), job, deadline, audits_now=True)}
    for record in event["Records"]:  # the stack sends one at a time
        keeps_dying = int(record["attributes"]["ApproximateReceiveCount"]) > _MAX_DELIVERIES
        if json.loads(record["body"]) == _WALK:
            _walk(keeps_dying, deadline)
        else:
            _measure_table(StorageJob.model_validate_json(record["body"]), keeps_dying, deadline)
    return {"error": None}


def _walk(keeps_dying: bool, deadline: Deadline) -> None:
    if keeps_dying:
        give_up_warehouse_job(collector(), _WALK_DIED)
    elif fault := run_warehouse_job(collector(), deadline):
        logger.warning("warehouse job", error=fault)


def _measure_table(job: StorageJob, keeps_dying: bool, deadline: Deadline) -> None:
    if keeps_dying:
        give_up_storage_job(collector(), job)
    elif fault := run_storage_job(collector(), job, deadline):
        logger.warning("storage job", database=".".join(job.namespace), table_name=job.table_name, error=fault)
