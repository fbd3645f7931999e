"""The Lambda that runs storage jobs, which work out where a table's bytes are and list its folders.

Jobs come from their own queue. A manual invoke can also name one table, whose folders are then listed at once.
"""

from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.logs import logger
from functions.runtime import collector, parse_table_request, time_budget
from icelens.collection.storage.jobs import StorageJob, give_up_storage_job, run_storage_job
from icelens.lake.catalogs.finding import find_table_name

_MAX_DELIVERIES = 3  # a job that comes back more often keeps killing its worker, and is given up
_READING_SHARE = 0.8  # of the time left; the rest is for summing up and saving


@logger.inject_lambda_context(clear_state=True)
def handler(event: Any, context: LambdaContext) -> dict[str, str | None]:
    if not (isinstance(event, dict) and "Records" in event):
        typed = parse_table_request(event)
        deadline = time_budget(context, _READING_SHARE)
        name = find_table_name(collector().catalogs, collector().settings, typed, deadline)
        job = StorageJob(namespace=name.namespace, table_name=name.name)
        return {"error": run_storage_job(collector(), job, deadline, audits_now=True)}
    for record in event["Records"]:  # the stack sends one at a time
        job = StorageJob.model_validate_json(record["body"])
        if int(record["attributes"]["ApproximateReceiveCount"]) > _MAX_DELIVERIES:
            give_up_storage_job(collector(), job)
        elif fault := run_storage_job(collector(), job, time_budget(context, _READING_SHARE)):
            logger.warning("storage job", database=".".join(job.namespace), table_name=job.table_name, error=fault)
    return {"error": None}
