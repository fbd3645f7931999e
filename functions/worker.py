"""The Lambda that collects tables: it reads each, and stores its status and health.

It gets a batch of SQS jobs, or one table named in a manual invoke. Each job belongs to a cycle, which is one round over
all tables. The worker whose job closes the cycle also publishes the alerts.
"""

from typing import Any

from aws_lambda_powertools.utilities.batch import BatchProcessor, EventType, process_partial_response
from aws_lambda_powertools.utilities.data_classes.sqs_event import SQSRecord
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import TypeAdapter

from functions.logs import logger
from functions.runtime import collector, parse_table_request, publish_alerts, time_budget
from icelens.collection.cycles.jobs import Job, Message, run_message
from icelens.collection.cycles.manual import collect_one
from icelens.errors import explain

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)


@logger.inject_lambda_context(clear_state=True)
def handler(event: Any, context: LambdaContext) -> dict[str, Any]:
    if isinstance(event, dict) and "Records" in event:
        return _collect_batch(event, context)
    name = parse_table_request(event)
    logger.append_keys(database=name.database, table_name=name.name)
    result = collect_one(collector(), name, time_budget(context))
    logger.info("manual collection", outcome=result.outcome, error=result.error)
    publish_alerts(context)
    return result.model_dump(mode="json")


def _collect_batch(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    """Run a batch of SQS jobs, and tell SQS which of them to deliver again."""
    jobs_left = len(event["Records"])
    closed_cycle = False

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
        if result.error:
            log = logger.warning
        elif result.closed_cycle:
            log = logger.info
        else:
            log = logger.debug  # a line for every success would cost more than collecting an unchanged table does
        log("job done", **result._asdict())
        closed_cycle |= result.closed_cycle

    processor = BatchProcessor(EventType.SQS, raise_on_entire_batch_failure=False)
    reply = process_partial_response(event, collect, processor, context)
    if closed_cycle:
        publish_alerts(context)
    return dict(reply)
