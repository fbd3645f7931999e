"""Collects tables: a batch of SQS jobs, or one table named in a manual invoke."""

from typing import Any

from aws_lambda_powertools.utilities.batch import BatchProcessor, EventType, process_partial_response
from aws_lambda_powertools.utilities.data_classes.sqs_event import SQSRecord
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from functions.logs import logger
from functions.runtime import collector, publish_alerts, time_budget
from icelens.collection.jobs import Job, Message, run_message
from icelens.collection.manual import collect_one
from icelens.errors import ConfigurationError, explain
from icelens.names import TableName

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)


class ManualRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    database: str
    table_name: str


@logger.inject_lambda_context(clear_state=True)
def handler(event: Any, context: LambdaContext) -> dict[str, Any]:
    if isinstance(event, dict) and "Records" in event:
        return _collect_batch(event, context)
    request = _parse_request(event)
    logger.append_keys(database=request.database, table_name=request.table_name)
    result = collect_one(collector(), TableName.from_parts(request.database, request.table_name), time_budget(context))
    logger.info("manual collection", outcome=result.outcome, error=result.error)
    publish_alerts(context)
    return result.model_dump(mode="json")


def _parse_request(event: Any) -> ManualRequest:
    try:
        return ManualRequest.model_validate(event)
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, p['loc'])) or 'payload'}: {p['msg']}" for p in error.errors())
        raise ConfigurationError(f'expected {{"database": "...", "table_name": "..."}}; {problems}') from None


def _collect_batch(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    jobs_left, closed_cycle = len(event["Records"]), False

    def collect(record: SQSRecord) -> None:
        nonlocal jobs_left, closed_cycle
        # An even share of the time left, so that a slow table cannot starve the rest of its batch.
        deadline = time_budget(context, 1 / jobs_left)
        jobs_left -= 1
        logger.append_keys(cycle_id=None, database=None, table_name=None)
        try:
            message = _MESSAGE.validate_json(record.body)
            logger.append_keys(cycle_id=message.cycle_id)
            if isinstance(message, Job):
                logger.append_keys(database=message.table.database, table_name=message.table_name)
            result = run_message(collector(), message, int(record.attributes.approximate_receive_count), deadline)
        except Exception as error:
            logger.warning("job will be delivered again", error=explain(error), message_id=record.message_id)
            raise
        # A line for every quiet success would cost more than collecting an unchanged table does.
        log = logger.warning if result.error else logger.info if result.closed_cycle else logger.debug
        log("job done", **result._asdict())
        closed_cycle |= result.closed_cycle

    processor = BatchProcessor(EventType.SQS, raise_on_entire_batch_failure=False)
    reply = process_partial_response(event, collect, processor, context)
    if closed_cycle:
        publish_alerts(context)
    return dict(reply)
