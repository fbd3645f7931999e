"""What the three Lambdas that collect share. Connections and clients are kept between invocations.

The fan-out queues a job for each table, the worker runs those jobs, and the storage function measures stored bytes.
"""

from functools import cache
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import BaseModel, ConfigDict, ValidationError

from functions.logs import logger
from icelens.aws import aws_client
from icelens.clock import Deadline
from icelens.collection.alerts.events import publish_due_alerts
from icelens.collection.collector import Collector
from icelens.errors import ConfigurationError, Unavailable
from icelens.names import TableName, unquoted
from icelens.startup import load_settings

# Time kept back to save progress and record the outcome before Lambda kills the function.
_RESERVE_SECONDS = 8


@cache
def collector() -> Collector:
    """The settings, the database and the catalogs that collection works with, opened once for each process."""
    return Collector.from_settings(load_settings())


@cache
def client(service: str) -> Any:
    return aws_client(service)


def time_budget(context: LambdaContext, share: float = 1) -> Deadline:
    """A deadline at some share of the invocation's remaining time, less a reserve for recording the outcome."""
    remaining = context.get_remaining_time_in_millis() / 1000
    return Deadline(max(remaining - _RESERVE_SECONDS, remaining / 2) * share)


def publish_alerts(context: LambdaContext) -> None:
    """Send the alerts that are due to EventBridge. If that fails they stay due, and the collection goes on."""
    if collector().settings.event_bus:
        try:
            publish_due_alerts(collector(), client("events"), time_budget(context))
        except Unavailable as error:
            logger.warning("alerts not published", error=str(error))


class _TableRequest(BaseModel):
    """The payload of a manual invoke, which names one table."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    database: str
    table_name: str


def parse_table_request(event: Any) -> TableName:
    """The table that a manual invoke names."""
    try:
        request = _TableRequest.model_validate(event)
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, p['loc'])) or 'payload'}: {p['msg']}" for p in error.errors())
        raise ConfigurationError(f'expected {{"database": "...", "table_name": "..."}}; {problems}') from None
    return TableName.from_parts(unquoted(request.database), unquoted(request.table_name))
