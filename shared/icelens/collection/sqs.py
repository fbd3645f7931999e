"""Sends collection jobs and storage jobs to their SQS queues.

A collection job reads one table and reports on its health. A storage job works out which files each of a table's
snapshots keeps, and at times lists the table's folders.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import error_code
from icelens.errors import Unavailable
from icelens.models.base import Model
from icelens.retry import TryAgain, with_retries

_BATCH_SIZE = 10  # the most messages that SQS takes in one call
_MAX_BODY_BYTES = 20_000  # keeps a full batch under SQS's size limit, however long a metadata location is
_ATTEMPTS = 4
_SENDERS = 8  # threads


class JobsRefused(Unavailable):
    """SQS did not accept some jobs. `jobs` has those jobs."""

    def __init__(self, message: str, jobs: Sequence[Model]) -> None:
        super().__init__(message)
        self.jobs = jobs


def send_jobs(client: Any, queue_url: str, jobs: Sequence[Model]) -> None:
    """Sends every job that SQS will accept, and then raises `JobsRefused` if any are left.

    For collection jobs, that error makes Lambda retry the function that is starting this cycle (round of collection).
    """
    batches = [jobs[start : start + _BATCH_SIZE] for start in range(0, len(jobs), _BATCH_SIZE)]
    with ThreadPoolExecutor(_SENDERS) as pool:
        results = pool.map(lambda batch: _send(client, queue_url, batch), batches)
        refusals = list(chain.from_iterable(results))
    if refusals:
        refused, codes = zip(*refusals, strict=True)
        raise JobsRefused(
            f"SQS refused {len(refused)} of {len(jobs)} jobs: {codes[0]}. Their tables are tried again by the next "
            "cycle at the latest. If this goes on, check the queue and the function's sqs:SendMessage permission.",
            refused,
        )


def _send(client: Any, queue_url: str, batch: Sequence[Model]) -> list[tuple[Model, str]]:
    """Sends one batch, with retries. Returns each job that SQS did not accept, with its error code."""
    unsent = {str(index): _body(job) for index, job in enumerate(batch)}
    refusals: dict[str, str] = {}

    def attempt() -> None:
        nonlocal unsent
        entries = [{"Id": entry_id, "MessageBody": body} for entry_id, body in unsent.items()]
        failed = client.send_message_batch(QueueUrl=queue_url, Entries=entries).get("Failed", [])
        for entry_id in unsent:
            refusals.pop(entry_id, None)
        refusals.update({entry["Id"]: entry["Code"] for entry in failed})
        unsent = {entry["Id"]: unsent[entry["Id"]] for entry in failed if not entry["SenderFault"]}
        if unsent:
            raise TryAgain(Unavailable("SQS refused a job"))

    try:
        with suppress(Unavailable):  # `refusals` has the jobs that were still refused on the last try
            with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.05)
    except (BotoCoreError, ClientError) as error:
        refusals.update(dict.fromkeys(unsent, error_code(error)))
    return [(batch[int(entry_id)], code) for entry_id, code in refusals.items()]


def _body(job: Model) -> str:
    """Encodes a job as JSON.

    One that is too long goes without its `pointer`, the location of the table's current metadata file. The worker then
    asks the catalog for that.
    """
    body = job.model_dump_json(ensure_ascii=True)  # SQS refuses some characters that a name may hold
    if len(body) <= _MAX_BODY_BYTES:
        return body
    return job.model_dump_json(ensure_ascii=True, exclude={"pointer"})
