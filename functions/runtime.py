"""What the fan-out and the worker keep between invocations."""

from functools import cache
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.logs import logger
from icelens.aws import aws_client
from icelens.clock import Deadline
from icelens.collection.alerts import publish_due_alerts
from icelens.collection.collector import Collector
from icelens.errors import Unavailable
from icelens.startup import load_settings

# Time kept back to save progress and record the outcome before Lambda kills the function.
_RESERVE_SECONDS = 8


@cache
def collector() -> Collector:
    return Collector.from_settings(load_settings())


@cache
def client(service: str) -> Any:
    return aws_client(service)


def time_budget(context: LambdaContext, share: float = 1) -> Deadline:
    remaining = context.get_remaining_time_in_millis() / 1000
    return Deadline(max(remaining - _RESERVE_SECONDS, remaining / 2) * share)


def publish_alerts(context: LambdaContext) -> None:
    """A failure here must not fail the collection: the alerts stay due."""
    if collector().settings.event_bus:
        try:
            publish_due_alerts(collector(), client("events"), time_budget(context))
        except Unavailable as error:
            logger.warning("alerts not published", error=str(error))
