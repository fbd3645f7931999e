"""RDS Postgres, its logins, and the optional proxy."""

from aws_cdk import CfnDeletionPolicy, CfnResource, Duration, RemovalPolicy, Stack
from aws_cdk import aws_ec2 as ec2
from aws_cdk import aws_rds as rds
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct, IDependable

from cdk.environment import DatabaseConfig
from cdk.network import Network
from layers.bundle import DATABASE_ROOTS_NAME

_NAME = "icelens"
_KEEP = RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE  # plain RETAIN would also outlive a failed first deploy
_NO_EXTENDED_SUPPORT = rds.EngineLifecycleSupport.OPEN_SOURCE_RDS_EXTENDED_SUPPORT_DISABLED
_PROXY_IDLE_TIME = Duration.minutes(4)  # less than the five minutes after which Postgres ends an idle session


class Database(Construct):
    """The RDS instance and its three logins: the owner migrates, the writer collects, and the reader serves the API.

    Functions read their secret for each new connection, so rotation needs no restart.
    """

    def __init__(self, scope: Construct, config: DatabaseConfig, network: Network) -> None:
        super().__init__(scope, "Database")
        self._network = network
        self.rotation_functions: list[str] = []
        removal = _KEEP if config.protected else RemovalPolicy.DESTROY
        owner = rds.DatabaseSecret(self, "Owner", username="icelens_owner")
        owner.apply_removal_policy(removal)
        self.instance = rds.DatabaseInstance(
            self,
            "Instance",
            engine=rds.DatabaseInstanceEngine.postgres(version=rds.PostgresEngineVersion.VER_17),
            instance_type=ec2.InstanceType(config.instance_type.removeprefix("db.")),
            credentials=rds.Credentials.from_secret(owner, "icelens_owner"),
            database_name=_NAME,
            vpc=network.vpc,
            vpc_subnets=network.database_subnets,
            publicly_accessible=False,
            storage_type=rds.StorageType.GP3,
            allocated_storage=config.storage_gib,
            max_allocated_storage=4 * config.storage_gib,
            storage_encrypted=True,
            ca_certificate=rds.CaCertificate.RDS_CA_RSA2048_G1,
            parameters={"rds.force_ssl": "1"},
            multi_az=config.multi_az,
            engine_lifecycle_support=None if config.extended_support else _NO_EXTENDED_SUPPORT,
            backup_retention=Duration.days(config.backup_days),
            delete_automated_backups=not config.protected,
            deletion_protection=config.protected,
            removal_policy=removal,
        )
        if config.restore_from:
            self._restore(config.restore_from)
        # A restore replaces the instance, perhaps from the wrong snapshot. So one that is not retained is saved first.
        if not config.protected:
            self._resource.cfn_options.update_replace_policy = CfnDeletionPolicy.SNAPSHOT
        self.instance.connections.allow_default_port_from(network.function_group)
        self.owner = self.instance.secret or owner
        self.reader = rds.DatabaseSecret(self, "Reader", username="icelens_reader").attach(self.instance)
        self.writer = rds.DatabaseSecret(self, "Writer", username="icelens_writer").attach(self.instance)
        self.direct_url = self.url = _url(self.instance.db_instance_endpoint_address)
        self.proxy: rds.DatabaseProxy | None = None
        if config.proxy:
            proxy = self.proxy = rds.DatabaseProxy(
                self,
                "Proxy",
                db_proxy_name=Stack.of(self).stack_name.lower(),
                proxy_target=rds.ProxyTarget.from_instance(self.instance),
                secrets=[self.reader, self.writer],
                vpc=network.vpc,
                vpc_subnets=network.database_subnets,
                require_tls=True,
                client_password_auth_type=rds.ClientPasswordAuthType.POSTGRES_SCRAM_SHA_256,
                borrow_timeout=Duration.seconds(5),  # API Gateway would give up before the default does
                idle_client_timeout=_PROXY_IDLE_TIME,
                max_connections_percent=config.proxy_connections_percent,
            )
            proxy.connections.allow_from(network.function_group, ec2.Port.POSTGRES)
            self.url = _url(proxy.endpoint)
        if config.protected:
            self._retain_what_the_instance_uses()

    @property
    def _resource(self) -> CfnResource:
        resource = self.instance.node.default_child
        assert isinstance(resource, CfnResource)
        return resource

    def _restore(self, snapshot: str) -> None:
        """Create the instance from a snapshot.

        The template still gives the owner's password, so CloudFormation sets it in place of the snapshot's.
        """
        self._resource.add_property_override("DBSnapshotIdentifier", snapshot)
        for inherited in ("DBName", "MasterUsername", "StorageEncrypted"):
            self._resource.add_property_deletion_override(inherited)

    def _retain_what_the_instance_uses(self) -> None:
        """Keep the network and the groups that a retained instance uses.

        A destroy would fail if it tried to delete them.
        """
        used = (ec2.CfnVPC, ec2.CfnSubnet, ec2.CfnSecurityGroup, rds.CfnDBParameterGroup, rds.CfnDBSubnetGroup)
        for child in (*self.instance.node.find_all(), *self._network.vpc.node.find_all()):
            if isinstance(child, used):
                child.apply_removal_policy(_KEEP)

    def use_logins(self, once_roles_exist: IDependable) -> None:
        """Set up the proxy's target and the passwords' rotation.

        Both must wait for `once_roles_exist`, the migration that makes the Postgres roles.
        """
        if self.proxy:  # its target group is not created until it can log in
            self.proxy.node.find_child("ProxyTargetGroup").node.add_dependency(once_roles_exist)
        for name, secret in (("owner", self.owner), ("reader", self.reader), ("writer", self.writer)):
            self.rotation_functions.append(f"{Stack.of(self).stack_name}-rotate-{name}")
            rotation = secretsmanager.HostedRotation.postgre_sql_single_user(
                function_name=self.rotation_functions[-1],
                vpc=self._network.vpc,
                vpc_subnets=self._network.function_subnets,
                security_groups=[self._network.function_group],
            )
            schedule = secretsmanager.RotationSchedule(
                self,
                f"Rotate{name.title()}",
                secret=secret,
                hosted_rotation=rotation,
                automatically_after=Duration.days(30),
                rotate_immediately_on_update=False,
            )
            schedule.node.add_dependency(once_roles_exist)


def _url(host: str) -> str:
    return f"postgresql://{host}:5432/{_NAME}?sslmode=verify-full&sslrootcert=/opt/{DATABASE_ROOTS_NAME}"
