"""The schedule and the queues that drive collection.

The schedule invokes the fan-out function, which starts a cycle: it lists the catalogs, and queues a job for each table.
Worker functions run those jobs.
"""

from aws_cdk import Duration
from aws_cdk import aws_scheduler as scheduler
from aws_cdk import aws_sqs as sqs
from aws_cdk.aws_lambda_event_sources import SqsEventSource
from aws_cdk.aws_scheduler_targets import LambdaInvoke
from constructs import Construct

from cdk.environment import VISIBILITY_FACTOR, Environment
from cdk.functions import Functions
from icelens.collection.cycles.jobs import MAX_DELIVERIES
from icelens.store.write.storage import LEASE


class Pipeline(Construct):
    """The schedule that starts cycles, and the queues that carry their jobs to the workers.

    Each invocation gets one job, so a table that is slow, or kills its worker, takes no other table with it.
    """

    def __init__(self, scope: Construct, environment: Environment, functions: Functions) -> None:
        super().__init__(scope, "Pipeline")
        interval = Duration.minutes(environment.schedule_minutes)
        encryption = sqs.QueueEncryption.SQS_MANAGED
        self.dead_letters = sqs.Queue(
            self, "DeadLetters", retention_period=Duration.days(14), encryption=encryption, enforce_ssl=True
        )
        self.queue = sqs.Queue(
            self,
            "Jobs",
            visibility_timeout=Duration.seconds(environment.workers.visibility_seconds),
            retention_period=Duration.days(1),
            dead_letter_queue=sqs.DeadLetterQueue(queue=self.dead_letters, max_receive_count=MAX_DELIVERIES),
            encryption=encryption,
            enforce_ssl=True,
        )
        self.queue.grant(functions.fanout, "sqs:SendMessage")
        functions.fanout.add_environment("ICELENS_QUEUE_URL", self.queue.queue_url)
        # Lambda retries a failed fan-out only until the next cycle is due. It allows no more than 360 minutes.
        functions.fanout.configure_async_invoke(max_event_age=Duration.minutes(min(environment.schedule_minutes, 360)))
        functions.worker.add_event_source(
            SqsEventSource(
                self.queue,
                batch_size=1,
                max_concurrency=environment.workers.concurrency,
                report_batch_item_failures=True,
            )
        )
        self.storage_queue = self._storage_queue(environment, functions)
        # The scheduled time is the same on every retry, which makes it the cycle's key.
        event = {"source": "aws.scheduler", "time": scheduler.ContextAttribute.scheduled_time}
        scheduler.Schedule(
            self,
            "Schedule",
            schedule=scheduler.ScheduleExpression.rate(interval),
            target=LambdaInvoke(
                functions.fanout,
                input=scheduler.ScheduleTargetInput.from_object(event),
                max_event_age=interval,
                retry_attempts=3,
            ),
        )

    def _storage_queue(self, environment: Environment, functions: Functions) -> sqs.Queue:
        """Create the queue of storage jobs, which measure a table's stored bytes and list its folders.

        They have their own queue and function, so that a backlog of them delays no cycle.
        """
        workers = environment.storage_workers
        queue = sqs.Queue(
            self,
            "StorageJobs",
            visibility_timeout=Duration.seconds(VISIBILITY_FACTOR * workers.timeout_seconds),
            retention_period=Duration.seconds(LEASE.total_seconds()),  # by then the job counts as lost, and is resent
            encryption=sqs.QueueEncryption.SQS_MANAGED,
            enforce_ssl=True,
        )
        queue.grant(functions.fanout, "sqs:SendMessage")
        functions.fanout.add_environment("ICELENS_STORAGE_QUEUE_URL", queue.queue_url)
        functions.storage.add_event_source(SqsEventSource(queue, batch_size=1, max_concurrency=workers.concurrency))
        return queue
