"""Alarms and a dashboard for IceLens itself. docs/operating.md has a runbook for each alarm.

A cycle is one round of collection. The fan-out is the function that starts each one.
"""

from aws_cdk import Duration, Stack
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_iam as iam
from aws_cdk import aws_sns as sns
from aws_cdk.aws_cloudwatch_actions import SnsAction
from aws_cdk.aws_sns_subscriptions import EmailSubscription
from constructs import Construct

from cdk.api import Api
from cdk.database import Database
from cdk.environment import Environment
from cdk.functions import Functions
from cdk.pipeline import Pipeline


class Monitoring(Construct):
    """The CloudWatch alarms, their SNS topic and the CloudWatch dashboard."""

    def __init__(
        self,
        scope: Construct,
        name: str,
        environment: Environment,
        functions: Functions,
        pipeline: Pipeline,
        api: Api,
        database: Database,
    ) -> None:
        super().__init__(scope, "Monitoring")
        stack = Stack.of(self)
        interval = Duration.minutes(environment.schedule_minutes)
        self.topic = sns.Topic(self, "Alarms", enforce_ssl=True)
        # `enforce_ssl` adds a topic policy, which replaces the default one that would have let CloudWatch publish.
        self.topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("cloudwatch.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[self.topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": stack.account}},
            )
        )
        for email in environment.alarm_emails:
            self.topic.add_subscription(EmailSubscription(email))

        def fleet(metric: str) -> cloudwatch.Metric:
            """One of the metrics over all tables that the fan-out reports in each cycle."""
            return cloudwatch.Metric(
                namespace="IceLens",
                metric_name=metric,
                dimensions_map={"Environment": name},
                period=interval,
                statistic="Maximum",
            )

        dead_letters = pipeline.dead_letters.metric_approximate_number_of_messages_visible()
        rotation_errors = {
            f"errors{index}": cloudwatch.Metric(
                namespace="AWS/Lambda", metric_name="Errors", dimensions_map={"FunctionName": name}, statistic="Sum"
            )
            for index, name in enumerate(database.rotation_functions)
        }
        any_rotation_error = cloudwatch.MathExpression(expression="SUM(METRICS())", using_metrics=rotation_errors)
        alarms = [
            # The fan-out reports this figure, so silence is an alarm too.
            self._alarm(
                "no-completed-cycle", fleet("CompletedCycleAge"), 2 * interval.to_seconds(), 2, silence_is_bad=True
            ),
            self._alarm("failing-tables", fleet("CycleFailures"), environment.tolerated_failures, 2),
            self._alarm("dead-letters", dead_letters, 0, 1),
            self._alarm("api-errors", api.gateway.metric_server_error(), 4, 2),
            self._alarm("rotation-failed", any_rotation_error, 0, 1),
        ]
        graphs = {
            "Tables that need work": [fleet("WarningTables"), fleet("CriticalTables")],
            "Failures a cycle": [fleet("CycleFailures")],
            "Seconds since a cycle completed": [fleet("CompletedCycleAge")],
            "Jobs waiting": [pipeline.queue.metric_approximate_number_of_messages_visible(), dead_letters],
            "Storage jobs waiting": [pipeline.storage_queue.metric_approximate_number_of_messages_visible()],
            "Worker duration": [
                functions.worker.metric_duration(statistic=statistic) for statistic in ("p50", "Maximum")
            ],
            "Function errors": [
                function.metric_errors()
                for function in (functions.fanout, functions.worker, functions.storage, functions.api)
            ],
            "API requests and errors": [api.gateway.metric_count(), api.gateway.metric_server_error()],
            "Database connections": [database.instance.metric_database_connections()],
            "Database free storage": [database.instance.metric_free_storage_space()],
        }
        dashboard = cloudwatch.Dashboard(self, "Dashboard", dashboard_name=f"{stack.stack_name}-{stack.region}")
        dashboard.add_widgets(cloudwatch.AlarmStatusWidget(alarms=alarms, width=24, height=2))
        dashboard.add_widgets(
            *(cloudwatch.GraphWidget(title=title, left=metrics, width=8) for title, metrics in graphs.items())
        )

    def _alarm(
        self,
        name: str,
        metric: cloudwatch.Metric | cloudwatch.MathExpression,
        above: float,
        periods: int,
        silence_is_bad: bool = False,
    ) -> cloudwatch.Alarm:
        """An alarm that goes off when the metric is above `above` for `periods` periods in a row.

        With `silence_is_bad`, a period with no data counts as above.
        """
        missing = cloudwatch.TreatMissingData
        alarm = metric.create_alarm(
            self,
            name,
            alarm_name=f"{Stack.of(self).stack_name}-{name}",
            alarm_description=f"See {name} in IceLens's docs/operating.md.",
            threshold=above,
            comparison_operator=cloudwatch.ComparisonOperator.GREATER_THAN_THRESHOLD,
            evaluation_periods=periods,
            treat_missing_data=missing.BREACHING if silence_is_bad else missing.NOT_BREACHING,
        )
        alarm.add_alarm_action(SnsAction(self.topic))
        return alarm
