"""The functions, each with a role that allows only the calls it makes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from aws_cdk import Duration, RemovalPolicy, Stack
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_logs as logs
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct

from cdk.certificates import with_public_roots
from cdk.database import Database
from cdk.environment import Environment
from cdk.network import Network
from icelens.collection.cycles.jobs import MAX_DELIVERIES
from icelens.errors import ConfigurationError
from layers.bundle import LAMBDA, LAMBDA_LIMIT_BYTES, Bundle

_RUNTIME = lambda_.Runtime(f"python{LAMBDA.python}", lambda_.RuntimeFamily.PYTHON)
_MAX_LAMBDA_SECONDS = 900
_API_SECONDS = 28  # just under API Gateway's limit of 29
_POLICY_NAME = "policy.yaml"
_MAX_USER_VARIABLE_BYTES = 3000  # of Lambda's 4 KB; ARNs and URLs take the rest
# What Lambda needs to place a function in a VPC. These actions take no resource.
_NETWORK_ACTIONS = [
    *("ec2:CreateNetworkInterface", "ec2:DeleteNetworkInterface", "ec2:DescribeNetworkInterfaces"),
    *("ec2:DescribeSubnets", "ec2:AssignPrivateIpAddresses", "ec2:UnassignPrivateIpAddresses"),
]


class Functions(Construct):
    """The five Lambdas.

    The fan-out lists the catalogs and queues a job for each table, and the worker runs those jobs. The storage function
    measures tables' stored bytes and lists their folders. The other two serve the API and migrate the database.
    """

    def __init__(
        self,
        scope: Construct,
        name: str,
        environment: Environment,
        bundle: Bundle,
        network: Network,
        database: Database,
    ) -> None:
        super().__init__(scope, "Functions")
        if bundle.size > LAMBDA_LIMIT_BYTES:
            raise ConfigurationError(
                f"the bundle is {bundle.size >> 20} MiB unzipped; Lambda takes {LAMBDA_LIMIT_BYTES >> 20}"
            )
        self._environment = environment
        self._network = network
        self._stack = Stack.of(self)
        self._code = lambda_.Code.from_asset(str(bundle.code))
        self._layer = lambda_.LayerVersion(
            self,
            "Layer",
            code=lambda_.Code.from_asset(str(bundle.layer)),
            compatible_architectures=[lambda_.Architecture.ARM_64],
        )
        self._layers = [self._layer]
        if environment.policy_file:
            self._add_layer("Policy", {_POLICY_NAME: Path(environment.policy_file).read_bytes()})
        if bundles := {
            each.ca_bundle_name: with_public_roots(each.ca_file).encode()
            for each in environment.catalogs
            if each.ca_file
        }:
            self._add_layer("Certificates", bundles)
        workers = environment.workers
        user_variables = self._shared_variables(name)
        shared = user_variables | {"ICELENS_DATABASE_URL": database.url}
        fanout_seconds = min(60 * environment.schedule_minutes, _MAX_LAMBDA_SECONDS)  # a large catalog lists slowly
        collecting = shared | {
            "ICELENS_EVENT_BUS": environment.event_bus,
            # When an unfinished round of collection is given up. By then SQS has stopped delivering its jobs.
            "ICELENS_CYCLE_TIMEOUT_SECONDS": str(MAX_DELIVERIES * workers.visibility_seconds + fanout_seconds),
        }
        migrating = {
            "ICELENS_DATABASE_URL": database.direct_url,
            "ICELENS_READER_CONNECTION_LIMIT": str(environment.api_connections),
            "DATABASE_RESTORED_FROM": environment.database.restore_from or "",  # a change also reruns the migration
        }
        self.fanout = self._function("fanout", 1024, fanout_seconds, collecting)
        self.worker = self._function("worker", workers.memory_mib, workers.timeout_seconds, collecting)
        storage_workers = environment.storage_workers
        self.storage = self._function("storage", storage_workers.memory_mib, storage_workers.timeout_seconds, shared)
        if buckets := _buckets_to_walk(environment, _MAX_USER_VARIABLE_BYTES - len(str(user_variables).encode())):
            for function in (self.fanout, self.storage):
                function.add_environment("ICELENS_WAREHOUSE_BUCKETS", buckets)
        self.api = self._function("api", environment.api.memory_mib, _API_SECONDS, shared)
        if environment.api.explain:
            self.api.add_environment("ICELENS_API_EXPLAIN", "true")
        self.migrate = self._function("migrate", 512, 840, migrating)

        writers = [(function, database.writer) for function in (self.fanout, self.worker, self.storage)]
        for function, secret in (*writers, (self.api, database.reader), (self.migrate, database.owner)):
            _give_secret(function, "ICELENS_DATABASE_SECRET_ARN", secret)
        _give_secret(self.migrate, "ICELENS_READER_SECRET_ARN", database.reader)
        _give_secret(self.migrate, "ICELENS_WRITER_SECRET_ARN", database.writer)
        self._allow_reading_the_lake()
        bus = self._stack.format_arn(service="events", resource="event-bus", resource_name=environment.event_bus)
        for function in (self.fanout, self.worker):
            function.add_to_role_policy(iam.PolicyStatement(actions=["events:PutEvents"], resources=[bus]))

    def _add_layer(self, name: str, files: dict[str, bytes]) -> None:
        """Put files under /opt in every function. They would not fit in Lambda's 4 KB of environment variables."""
        with TemporaryDirectory() as folder:  # the asset is copied at once
            Path(folder).chmod(0o755)
            for file_name, contents in files.items():
                path = Path(folder, file_name)
                path.write_bytes(contents)
                path.chmod(0o644)
            self._layers.append(lambda_.LayerVersion(self, name, code=lambda_.Code.from_asset(folder)))

    def _shared_variables(self, name: str) -> dict[str, str]:
        """The environment variables that every function but the migration gets."""
        environment = self._environment
        variables = {
            "ICELENS_ENVIRONMENT": name,
            "ICELENS_CATALOG": environment.catalog.name,
            "ICELENS_STALE_AFTER_SECONDS": str(2 * 60 * environment.schedule_minutes),
        }
        if environment.discovery_catalog:
            variables["ICELENS_DISCOVERY_CATALOG"] = environment.discovery_catalog.name
        for catalog in environment.catalogs:
            variables |= catalog.variables(self._stack)
        if environment.other_catalogs:
            variables["ICELENS_OTHER_CATALOGS"] = ",".join(catalog.name for catalog in environment.other_catalogs)
        if environment.policy_file:
            variables["ICELENS_POLICY_FILE"] = f"/opt/{_POLICY_NAME}"
        variables |= environment.settings
        if len(str(variables).encode()) > _MAX_USER_VARIABLE_BYTES:
            raise ConfigurationError(
                f"environments.{name}.settings: with the catalogs, too long for Lambda's 4 KB; use patterns in lists"
            )
        return variables

    def _function(self, name: str, memory_mib: int, seconds: int, variables: dict[str, str]) -> lambda_.Function:
        """A Lambda in the VPC that runs `functions/<name>.py`, with a role and a log group of its own."""
        log_group = logs.LogGroup(
            self, f"{name.title()}Logs", retention=logs.RetentionDays.ONE_MONTH, removal_policy=RemovalPolicy.DESTROY
        )
        role = iam.Role(self, f"{name.title()}Role", assumed_by=iam.ServicePrincipal("lambda.amazonaws.com"))
        role.add_to_policy(iam.PolicyStatement(actions=_NETWORK_ACTIONS, resources=["*"]))
        log_group.grant_write(role)
        return lambda_.Function(
            self,
            name.title(),
            handler=f"functions.{name}.handler",
            code=self._code,
            layers=self._layers,
            runtime=_RUNTIME,
            architecture=lambda_.Architecture.ARM_64,
            memory_size=memory_mib,
            timeout=Duration.seconds(seconds),
            environment=variables,
            role=role,
            log_group=log_group,
            logging_format=lambda_.LoggingFormat.JSON,
            # Lambda's own lines for each job would cost more than the job. Time-outs still show.
            system_log_level_v2=lambda_.SystemLogLevel.WARN,
            vpc=self._network.vpc,
            vpc_subnets=self._network.function_subnets,
            security_groups=[self._network.function_group],
        )

    def _allow_reading_the_lake(self) -> None:
        """Let the fan-out list the catalogs, and let the worker, storage and API functions load tables and read S3."""
        environment = self._environment
        stack = self._stack
        # The fan-out gets every catalog, not just those that it lists: it also asks what maintenance AWS does there.
        listing = [
            each for catalog in environment.catalogs for each in catalog.read_statements(stack, loads_tables=False)
        ]
        loading = [
            each
            for catalog in environment.loading_catalogs
            for each in catalog.read_statements(stack, loads_tables=True)
        ]
        if paths := environment.general_bucket_paths:
            prefix = f"arn:{stack.partition}:s3:::"
            buckets = sorted({prefix + path.partition("/")[0] for path in paths})
            loading.append(
                iam.PolicyStatement(actions=["s3:GetObject"], resources=[f"{prefix}{path}/*" for path in paths])
            )
            # For listing tables' folders. Without it, S3 also reports a missing file as a denied one.
            loading.append(iam.PolicyStatement(actions=["s3:ListBucket"], resources=buckets))
        loading += _directory_bucket_statements(stack, environment)
        if environment.kms_key_arns:
            services = [f"{service}.*.amazonaws.com" for service in ("s3", "glue", "secretsmanager")]
            condition = {"StringLike": {"kms:ViaService": services}}
            decrypt = iam.PolicyStatement(
                actions=["kms:Decrypt"], resources=environment.kms_key_arns, conditions=condition
            )
            listing = [*listing, decrypt]
            loading = [*loading, decrypt]
        loaders = [(function, loading) for function in (self.worker, self.storage, self.api)]
        listers = [(self.fanout, listing)]
        if environment.leaves_databases_out:  # their tables are not in the store, and must not be taken for dropped
            listers.append((self.storage, listing))
        for function, statements in (*listers, *loaders):
            for statement in statements:
                function.add_to_role_policy(statement)


def _buckets_to_walk(environment: Environment, max_bytes: int) -> str:
    """The variable with the `warehouse_buckets`, which are listed weekly for what lies outside the tables.

    It leaves out those that would not fit in Lambda's variables, or that it cannot spell. `/warehouse` then says that
    it is partial.
    """
    paths = [path for path in environment.warehouse_buckets if not set(path) & set(",;\n")]
    while paths and len(",".join(paths).encode()) > max_bytes:
        paths.pop()
    return ",".join(paths)


def _directory_bucket_statements(stack: Stack, environment: Environment) -> list[iam.PolicyStatement]:
    """The IAM statements for reading the directory buckets, to which S3's own actions do not apply."""
    if not environment.directory_buckets:
        return []
    # The name holds the bucket's zone and is unique there, so it means one bucket in any region and account.
    arns = [f"arn:{stack.partition}:s3express:*:*:bucket/{name}" for name in environment.directory_buckets]
    # S3 also checks this action for a request that is signed without a session, as IceLens's are.
    read_only = {"StringEquals": {"s3express:SessionMode": "ReadOnly"}}
    statements = [iam.PolicyStatement(actions=["s3express:CreateSession"], resources=arns, conditions=read_only)]
    if keys := environment.kms_key_arns:  # these buckets need a data key even for reading
        by_s3 = {"StringLike": {"kms:ViaService": ["s3.*.amazonaws.com", "s3express.*.amazonaws.com"]}}
        actions = ["kms:Decrypt", "kms:GenerateDataKey"]
        statements.append(iam.PolicyStatement(actions=actions, resources=keys, conditions=by_s3))
    return statements


def _give_secret(function: lambda_.Function, variable: str, secret: secretsmanager.ISecret) -> None:
    """Name a secret in one of a function's variables, and let the function read it."""
    function.add_environment(variable, secret.secret_arn)
    function.add_to_role_policy(
        iam.PolicyStatement(actions=["secretsmanager:GetSecretValue"], resources=[secret.secret_arn])
    )
