"""The Lambda that starts each cycle (round of collection): it lists the catalogs, and queues a job for each table.

It also sends metrics over all tables to CloudWatch, publishes alerts, and queues the storage jobs that are due. Those
measure a table's stored bytes and list its folders, or list what lies outside the tables.
"""

from functools import partial
from typing import Any

from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.logs import logger
from functions.runtime import client, collector, publish_alerts, time_budget
from icelens.clock import parse_time, utc_now
from icelens.collection.cycles.starting import start_cycle
from icelens.collection.sqs import send_jobs
from icelens.collection.storage.jobs import queue_storage_jobs
from icelens.collection.storage.warehouse_job import queue_warehouse_job
from icelens.errors import ConfigurationError, Unavailable
from icelens.store.read.fleet import find_scope, load_operations

METRICS_NAMESPACE = "IceLens"
_LISTING_SHARE = 0.8  # of the time left; the rest is for sending jobs and deleting old records


@logger.inject_lambda_context(clear_state=True)
def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, int]:
    # An event with no time, as when invoked by hand, starts a cycle now.
    scheduled_at = parse_time("the event's time", event["time"]) if event and "time" in event else utc_now()
    queue_url = collector().settings.queue_url
    if not queue_url:
        raise ConfigurationError("ICELENS_QUEUE_URL is not set")
    enqueue = partial(send_jobs, client("sqs"), queue_url)
    cycle_id = start_cycle(collector(), scheduled_at, enqueue, time_budget(context, _LISTING_SHARE))
    logger.info("cycle started", cycle_id=cycle_id, scheduled_at=scheduled_at.isoformat())
    _report_metrics()
    publish_alerts(context)
    _queue_storage_jobs()
    return {"cycle_id": cycle_id}


def _queue_storage_jobs() -> None:
    if queue_url := collector().settings.storage_queue_url:
        send = partial(send_jobs, client("sqs"), queue_url)
        try:
            queue_storage_jobs(collector(), send)
            queue_warehouse_job(collector(), send)
        except Unavailable as error:  # the cycle has started, and the next one queues these jobs
            logger.warning("storage jobs not queued", error=str(error))


def _report_metrics() -> None:
    """Send CloudWatch the counts of unhealthy tables and of failures, and the age of the last completed cycle.

    They come from IceLens's database, and not from the workers, so that a worker that dies loses no data point.
    """
    settings = collector().settings
    now = utc_now()
    with collector().database.transaction() as tx:
        operations = load_operations(tx, find_scope(tx, settings, now))
    metrics = EphemeralMetrics(namespace=METRICS_NAMESPACE)
    metrics.add_dimension("Environment", settings.environment)
    metrics.add_metric("WarningTables", MetricUnit.Count, operations.total("warning_count"))
    metrics.add_metric("CriticalTables", MetricUnit.Count, operations.total("critical_count"))
    if completed_at := operations.last_completed_at:
        metrics.add_metric("CompletedCycleAge", MetricUnit.Seconds, (now - completed_at).total_seconds())
    if cycle := operations.last_cycle:
        metrics.add_metric("CycleFailures", MetricUnit.Count, cycle.failed_count + cycle.listing_failure_count)
    metrics.flush_metrics()
