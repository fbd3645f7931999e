"""The CloudFormation stack of one environment, which is one deployment of IceLens as cdk.json describes it."""

import aws_cdk
from aws_cdk import CfnOutput, CfnResource, Duration, Fn, Stack, Tags, triggers
from aws_cdk import aws_logs as logs
from constructs import Construct

from cdk.acknowledgments import acknowledge_findings
from cdk.api import Api
from cdk.database import Database
from cdk.environment import Environment
from cdk.functions import Functions
from cdk.monitoring import Monitoring
from cdk.network import Network
from cdk.pipeline import Pipeline
from layers.bundle import Bundle


class IceLensStack(Stack):
    """The CloudFormation stack: the network, the database, the functions, the queues, the API and the alarms."""

    def __init__(self, scope: Construct, name: str, environment: Environment, bundle: Bundle) -> None:
        target = aws_cdk.Environment(account=environment.account, region=environment.region)
        super().__init__(scope, f"IceLens-{name}", env=target, description=f"IceLens ({name}): Iceberg table health")
        Tags.of(self).add("icelens:environment", name, exclude_resource_types=["AWS::RDS::DBProxyTargetGroup"])
        self._zones = environment.network.availability_zones
        network = Network(self, environment)
        database = Database(self, environment.database, network)
        functions = Functions(self, name, environment, bundle, network, database)
        # CloudFormation updates the other functions only after the new migration has succeeded.
        migration = triggers.Trigger(self, "Migration", handler=functions.migrate, timeout=Duration.minutes(14))
        migration.node.add_dependency(network, database.instance)
        readers = (functions.fanout, functions.worker, functions.storage, functions.api)
        for function in readers:
            function.node.add_dependency(migration, *filter(None, [database.proxy]))
        database.use_logins(migration)
        self._expire_logs(database)
        pipeline = Pipeline(self, environment, functions)
        api = Api(self, name, environment.api, network, functions.api)
        monitoring = Monitoring(self, name, environment, functions, pipeline, api, database)
        roles = [function.role.role_arn for function in readers if function.role]
        for output, value in {
            "ApiUrl": api.url,
            "CollectTableFunction": functions.worker.function_name,
            # An audit lists a table's folders, to find orphan and missing files.
            "AuditTableFunction": functions.storage.function_name,
            # A cycle is one round of collection over all tables.
            "StartCycleFunction": functions.fanout.function_name,
            "AlarmTopicArn": monitoring.topic.topic_arn,
            "DeadLetterQueueUrl": pipeline.dead_letters.queue_url,
            "LakeReaderRoleArns": " ".join(roles),
        }.items():
            CfnOutput(self, output, value=value)
        acknowledge_findings(self, environment)

    def _expire_logs(self, database: Database) -> None:
        """Keep the logs of the functions that AWS and the CDK supply for a month.

        Their log groups may exist already, so this sets a retention on them, and does not declare them.
        """
        provider = self.node.find_child("AWSCDK.TriggerCustomResourceProviderCustomResourceProvider")
        trigger = provider.node.find_child("Handler")
        assert isinstance(trigger, CfnResource)
        for index, function in enumerate([trigger.ref, *database.rotation_functions]):
            logs.LogRetention(
                self, f"Logs{index}", log_group_name=f"/aws/lambda/{function}", retention=logs.RetentionDays.ONE_MONTH
            )

    @property
    def availability_zones(self) -> list[str]:
        """The chosen zones, or else CloudFormation's first two, so that a synth needs no look-up in the account."""
        return self._zones or [Fn.select(index, Fn.get_azs()) for index in range(2)]
