"""The typed and validated form of an environment, which is one deployment of IceLens as cdk.json describes it.

A deployment collects in cycles. In each, the fan-out function lists the catalogs and queues a job for every table, and
workers run those jobs. The store is IceLens's own Postgres database.
"""

import re
from ipaddress import IPv4Network
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from cdk.catalogs import CatalogConfig
from cdk.fields import (
    AccountId,
    AnyCase,
    BucketPath,
    Email,
    EndpointId,
    KeyArn,
    Many,
    Region,
    RouteTableId,
    Section,
    SnapshotName,
    SubnetId,
    VpcId,
    Zone,
)
from icelens.collection.cycles.jobs import MAX_ATTEMPTS
from icelens.errors import ConfigurationError
from icelens.policy_file import check_rules_fit_catalog, read_policy_file
from icelens.settings import ENV_PREFIX, Options
from icelens.validation import describe_invalid, validate_options

VISIBILITY_FACTOR = 6  # AWS's advice: the queue's visibility time-out is six times the function's
_SPARE_CONNECTIONS = 10  # kept for the fan-out, the migration, password rotation and RDS itself
# RDS allows about one connection for each 9.5 MB of memory, less what the system takes.
_CONNECTIONS_BY_SIZE = {"micro": 80, "small": 190, "medium": 400, "large": 800}
_DIRECTORY_BUCKET_ENDING = "--x-s3"  # how the name of an S3 Express bucket ends
_SECRET_ARN = "the full ARN of a Secrets Manager secret, which ends in a hyphen and six characters"
_URL = "an https:// or http:// URL with no login, query or fragment"
# What to put in each field that must match a pattern. It is shown in place of the pattern.
_EXPECTED = {
    "account": "an AWS account's 12 digits",
    "alarm_emails": "an email address",
    "availability_zones": "a zone, such as us-east-1a",
    "catalog_id": "an AWS account's 12 digits, or ACCOUNT:s3tablescatalog/BUCKET",
    "credential_secret_arn": _SECRET_ARN,
    "event_bus": "an EventBridge bus's name, not its ARN",
    "instance_type": "an RDS instance type of the t, m or r family, such as t4g.small",
    "kms_key_arns": "a KMS key's ARN, not an alias",
    "linked_accounts": "an AWS account's 12 digits",
    "linked_regions": "a region, such as us-east-1",
    "name": "letters, digits and single underscores, starting with a letter, such as my_lake",
    "region": "a region, such as us-east-1",
    "restore_from": "an RDS snapshot's name",
    "s3_endpoint": _URL,
    "s3_endpoint_route_table_ids": "a route table's id, such as rtb-0123abcd",
    "s3_region": "a region, such as us-east-1",
    "s3_secret_arn": _SECRET_ARN,
    "subnet_ids": "a subnet's id, such as subnet-0123abcd",
    "token_secret_arn": _SECRET_ARN,
    "token_url": _URL,
    "uri": _URL,
    "vpc_endpoint_id": "a VPC endpoint's id, such as vpce-0123abcd",
    "vpc_id": "a VPC's id, such as vpc-0123abcd",
    "warehouse_buckets": "a bucket's name or bucket/prefix, with no wildcard, such as my-lake/warehouse",
}


class NetworkConfig(Section):
    """An environment's `network`: a new VPC, unless `vpc_id` names an existing one."""

    cidr: IPv4Network = Field(default=IPv4Network("10.77.0.0/22"), description="A new VPC's range of addresses.")
    zones: int = Field(1, ge=1, le=2, description="How many zones the functions run in.")
    availability_zones: Many[Zone] = Field(
        default_factory=list,
        description="Two zones in place of the account's first two. A later change replaces the subnets.",
    )
    egress: AnyCase[Literal["endpoints", "nat"]] | None = Field(
        default=None,
        description="`endpoints` or `nat`. Unset, it is `nat` for a REST catalog, an `s3_endpoint`, or a catalog, link "
        "or secret in another region. A bucket in another region needs it too.",
    )
    vpc_id: VpcId | None = Field(
        default=None,
        description="An existing VPC, whose subnets must reach SQS, Secrets Manager, EventBridge, the catalogs with "
        "their `linked_regions`, and any `s3_endpoint`.",
    )
    subnet_ids: Many[SubnetId] = Field(default_factory=list, description="Its private subnets, in two zones.")
    s3_endpoint_route_table_ids: Many[RouteTableId] = Field(
        default_factory=list, description="The route tables that get an S3 endpoint, and one for directory buckets."
    )
    has_s3_endpoint: bool = Field(default=False, description="Whether that VPC has those endpoints already.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        """Refuse a mix of the fields for a new VPC and for an existing one, and values that do not suit either."""
        for_new = self.model_fields_set & {"cidr", "zones", "availability_zones", "egress"}
        for_existing = self.model_fields_set - for_new - {"vpc_id"}
        if misplaced := for_new if self.vpc_id else for_existing:
            raise ValueError(
                f"{', '.join(sorted(misplaced))} does not apply {'with' if self.vpc_id else 'without'} vpc_id: "
                f"remove it, or {'remove vpc_id to get a new VPC' if self.vpc_id else 'set vpc_id to use your own VPC'}"
            )
        if not 16 <= self.cidr.prefixlen <= 22:
            raise ValueError("cidr must be between /16 and /22")
        if self.availability_zones and not len(self.availability_zones) == len(set(self.availability_zones)) == 2:
            raise ValueError("availability_zones needs two different zones, because RDS requires two")
        if self.vpc_id and len(set(self.subnet_ids)) < 2:
            raise ValueError("subnet_ids needs private subnets in two zones, because RDS requires two")
        if self.vpc_id and self.has_s3_endpoint == bool(self.s3_endpoint_route_table_ids):
            raise ValueError(
                "set has_s3_endpoint to true if your VPC has an S3 endpoint, or else s3_endpoint_route_table_ids to "
                "have one made, but not both"
            )
        return self


class DatabaseConfig(Section):
    """An environment's `database`: the RDS instance that holds the store."""

    instance_type: AnyCase[Annotated[str, Field(pattern=r"^(db\.)?[tmr]\d\w*\.(micro|small|medium|\d*x?large)$")]] = (
        "t4g.micro"
    )
    storage_gib: int = Field(20, ge=20, le=16_000)
    multi_az: bool = Field(default=False, description="Whether it has a standby, which needs `network.zones` to be 2.")
    backup_days: int = Field(1, ge=0, le=35)
    protected: bool = Field(
        default=True,
        description="Whether the database refuses deletion, and outlives its stack with its VPC and secret.",
    )
    proxy: bool = Field(default=False, description="Whether to use RDS Proxy.")
    extended_support: bool = Field(
        default=True, description="Paid Extended Support, which can be turned off only before the first deploy."
    )
    restore_from: SnapshotName | None = Field(default=None, description="A snapshot to restore.")

    @property
    def max_connections(self) -> int:
        return _CONNECTIONS_BY_SIZE.get(self.instance_type.rpartition(".")[2], 1600)

    @property
    def proxy_connections_percent(self) -> int:
        """The share of the connections that the proxy may use. The rest is for the migration and the rotations."""
        return 100 * (self.max_connections - _SPARE_CONNECTIONS) // self.max_connections


class WorkerConfig(Section):
    """An environment's `workers`: the Lambdas that collect tables."""

    concurrency: int = Field(5, ge=2, le=1000)
    memory_mib: int = Field(1024, ge=512, le=10_240)
    timeout_seconds: int = Field(
        45,
        ge=15,
        le=900,
        description="It can be at most an eighteenth of the interval, so that retries fit in a cycle.",
    )

    @property
    def visibility_seconds(self) -> int:
        return VISIBILITY_FACTOR * self.timeout_seconds


class StorageWorkerConfig(Section):
    """An environment's `storage_workers`: the Lambdas that measure tables' stored bytes and list their folders."""

    concurrency: int = Field(2, ge=2, le=1000)
    memory_mib: int = Field(1769, ge=1024, le=10_240)
    timeout_seconds: int = Field(300, ge=60, le=900)


class ApiConfig(Section):
    """An environment's `api`: who may call it, and how often."""

    access: AnyCase[Literal["iam", "private"]] = Field(
        default="iam", description="`iam` needs signed requests. `private` needs none, and answers only inside a VPC."
    )
    vpc_endpoint_id: EndpointId | None = Field(
        default=None, description="For private access, an `execute-api` endpoint that you have."
    )
    client_cidrs: Many[IPv4Network] = Field(
        default_factory=list, description="For private access in an existing VPC, who may use a new endpoint."
    )
    memory_mib: int = Field(1769, ge=512, le=10_240)
    requests_per_second: int = Field(20, ge=1)
    burst: int = Field(40, ge=1)
    explain: bool = Field(default=False, description="Whether the API serves the `explain` route.")

    @model_validator(mode="after")
    def _has_a_way_in(self) -> Self:
        """Require exactly one of `vpc_endpoint_id` and `client_cidrs` for private access, and neither for IAM."""
        ways_in = [way for way in (self.vpc_endpoint_id, self.client_cidrs) if way]
        needed_count = 1 if self.access == "private" else 0
        if len(ways_in) != needed_count:
            raise ValueError(
                "access is private, so set either vpc_endpoint_id or client_cidrs, but not both"
                if needed_count
                else "access is iam, so remove vpc_endpoint_id and client_cidrs, which are only for private access"
            )
        return self


class Environment(Section):
    """One deployment of IceLens, as it is described under `environments` in cdk.json."""

    account: AccountId | None = Field(
        default=None, description="The account to deploy to. Unset, it is your profile's."
    )
    region: Region | None = Field(default=None, description="The region to deploy to. Unset, it is your profile's.")
    catalog: CatalogConfig = Field(description="The main catalog. It is required.")
    discovery_catalog: CatalogConfig | None = Field(
        default=None, description="A catalog that lists the tables, which the main one then loads."
    )
    other_catalogs: Many[CatalogConfig] = Field(
        default_factory=list, description="Other catalogs, each with a `name` of its own."
    )
    warehouse_buckets: Many[BucketPath] = Field(
        default_factory=list,
        description="The buckets, or `bucket/prefix`, that IceLens may read, and lists weekly for "
        "[what lies outside the tables](storage.md#account-for-the-whole-bucket). They are required unless credentials "
        "are vended or in `s3_secret_arn`. A directory bucket is granted whole, whatever the prefix.",
    )
    kms_key_arns: Many[KeyArn] = Field(
        default_factory=list, description="The keys of those buckets, of Glue or of the catalogs' secrets."
    )
    network: NetworkConfig = NetworkConfig()
    database: DatabaseConfig = DatabaseConfig()
    workers: WorkerConfig = WorkerConfig()
    storage_workers: StorageWorkerConfig = StorageWorkerConfig()
    api: ApiConfig = ApiConfig()
    schedule_minutes: int = Field(
        15, ge=5, le=720, description="The cycle's interval. A report is out of date after two intervals."
    )
    alarm_emails: Many[Email] = Field(default_factory=list, description="Who gets the alarms.")
    tolerated_failures: int = Field(0, ge=0, description="The failures in a cycle that raise no alarm.")
    event_bus: str = Field("default", pattern=r"^[A-Za-z0-9_.-]{1,256}$", description="Where alerts go.")
    policy_file: str | None = Field(
        default=None, description="The policy file's path from `cdk.json`. It ships with the stack."
    )
    settings: dict[str, str] = Field(default_factory=dict, description="`ICELENS_*` settings, by name.")

    @property
    def catalogs(self) -> list[CatalogConfig]:
        return [self.catalog, *filter(None, [self.discovery_catalog]), *self.other_catalogs]

    @property
    def loading_catalogs(self) -> list[CatalogConfig]:
        """The catalogs that tables are loaded from: all but the discovery catalog, which only lists them."""
        return [self.catalog, *self.other_catalogs]

    @property
    def general_bucket_paths(self) -> list[str]:
        """The `warehouse_buckets` that are not in directory buckets."""
        return [path for path in self.warehouse_buckets if path.partition("/")[0] not in self.directory_buckets]

    @property
    def directory_buckets(self) -> list[str]:
        """The names of the S3 Express buckets, which have a grant and a VPC endpoint of their own."""
        buckets = {path.partition("/")[0] for path in self.warehouse_buckets}
        return sorted(bucket for bucket in buckets if bucket.endswith(_DIRECTORY_BUCKET_ENDING))

    @property
    def leaves_databases_out(self) -> bool:
        """Whether the settings have patterns of databases to include or to exclude."""
        return any(self.settings.get(f"{ENV_PREFIX}{kind}_DATABASES") for kind in ("INCLUDE", "EXCLUDE"))

    @property
    def uses_nat(self) -> bool:
        """Whether the stack has a NAT gateway. By default a REST catalog gets one, even where endpoints would do."""
        if self.network.egress:
            return self.network.egress == "nat"
        return any(catalog.type == "rest" or catalog.needs_nat_from(self.region) for catalog in self.catalogs)

    @property
    def endpoint_services(self) -> dict[str, str]:
        """The interface endpoints that the stack makes, by construct id."""
        if self.uses_nat or self.network.vpc_id:
            return {}
        services = {"Glue": "glue", "Sqs": "sqs", "Secrets": "secretsmanager", "Events": "events"}
        return services | ({"S3Tables": "s3tables"} if any(each.is_s3_tables for each in self.catalogs) else {})

    @property
    def api_connections(self) -> int:
        """How many of the database's connections are left for the API."""
        # Twice the workers, because frozen ones keep their connections for a while.
        worker_count = self.workers.concurrency + self.storage_workers.concurrency
        return self.database.max_connections - _SPARE_CONNECTIONS - 2 * worker_count

    @field_validator("settings", mode="before")
    @classmethod
    def _as_variables(cls, given: Any) -> Any:
        """Turn `settings` into ICELENS_* variables, and refuse any that IceLens would refuse at its start."""
        if not isinstance(given, dict):
            return given
        variables: dict[str, str] = {}
        options: dict[str, Any] = {"thresholds": {}}
        for key, value in given.items():
            name = key.strip().upper().removeprefix(ENV_PREFIX)
            text = _as_variable_text(value)
            field, _, threshold = name.lower().partition("__")
            if field not in Options.model_fields.keys() - {"policy"} or (field == "thresholds") != bool(threshold):
                raise ValueError(f"{key} is not a setting that cdk.json can change: correct the name, or remove it")
            if ENV_PREFIX + name in variables:
                raise ValueError(f"{key} is set twice: keep only one")
            variables[ENV_PREFIX + name] = text
            if threshold:
                options["thresholds"][threshold] = text
            else:
                options[field] = text
        validate_options(Options(**options))
        return variables

    @model_validator(mode="after")
    def _has_a_sound_policy(self) -> Self:
        """Refuse a policy file that cannot be read, or whose rules do not fit these catalogs.

        The policy file sets properties for many tables at once.
        """
        names = [catalog.name for catalog in self.catalogs if catalog not in self.other_catalogs]
        names += [self.settings.get(f"{ENV_PREFIX}{engine}_CATALOG", "") for engine in ("SPARK", "TRINO")]
        try:
            if self.policy_file:
                rules = read_policy_file(Path(self.policy_file))
                check_rules_fit_catalog(
                    rules, names, self.catalog.type == "glue", [catalog.name for catalog in self.other_catalogs]
                )
        except ConfigurationError as error:
            raise ValueError(f"policy_file: {error}") from None
        return self

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        """Refuse fields that are each valid, but contradict each other."""
        for catalog in self.loading_catalogs:
            if not (
                self.warehouse_buckets or catalog.vended_credentials or catalog.s3_secret_arn or catalog.is_s3_tables
            ):
                raise ValueError(
                    f"warehouse_buckets is required, as catalog {catalog.name} is not set to vend S3 credentials: "
                    "list the buckets that hold its tables"
                )
        unreachable = [each.name for each in self.catalogs if not each.is_on_aws_in(self.region)]
        if self.network.egress == "endpoints" and unreachable:
            raise ValueError(
                f"network.egress is endpoints, which cannot serve catalog {unreachable[0]}: set it to nat. VPC "
                "endpoints serve only Glue and S3 Tables, with an AWS login and AWS's S3, and with every link and "
                "secret in the region that `region` names"
            )
        if self.database.multi_az and not self.network.vpc_id and self.network.zones < 2:
            raise ValueError(
                "database.multi_az needs network.zones set to 2, or an outage of one zone would still stop IceLens's "
                "Lambda functions"
            )
        if self.api.client_cidrs and not self.network.vpc_id:
            raise ValueError(
                "api.client_cidrs needs network.vpc_id: set it to a VPC that those clients can reach, as they would "
                "have no route to a new one"
            )
        if self.region and any(zone[:-1] != self.region for zone in self.network.availability_zones):
            raise ValueError(f"network.availability_zones must be in {self.region}, such as {self.region}a")
        if self.discovery_catalog and self.discovery_catalog.name == self.catalog.name:
            raise ValueError("discovery_catalog.name must differ from catalog.name")
        names = [catalog.name for catalog in self.catalogs]
        if repeated := {name for name in names if names.count(name) > 1}:
            raise ValueError(
                f"other_catalogs: each catalog needs a name of its own, and {min(repeated)} is there twice. "
                "Set `name`, which is lake by default"
            )
        if unknown := {name for catalog in self.catalogs for name in catalog.same_tables_as} - set(names):
            raise ValueError(
                f"same_tables_as names {min(unknown)}, but the catalogs are {', '.join(names)}: correct the name"
            )
        if self.discovery_catalog and self.discovery_catalog.type == self.catalog.type == "rest":
            raise ValueError("only one of catalog and discovery_catalog can be rest")
        # Every attempt at a job can take a whole visibility time-out, and all of them must fit in one interval.
        if (longest := self.schedule_minutes * 60 // (MAX_ATTEMPTS * VISIBILITY_FACTOR)) < self.workers.timeout_seconds:
            raise ValueError(
                f"workers.timeout_seconds can be at most {longest}, so that retries fit in schedule_minutes "
                f"({self.schedule_minutes}): lower it from {self.workers.timeout_seconds}, or raise schedule_minutes"
            )
        if self.api_connections < self.api.burst:
            raise ValueError(
                f"workers.concurrency ({self.workers.concurrency}), storage_workers.concurrency "
                f"({self.storage_workers.concurrency}) and api.burst ({self.api.burst}) need "
                f"{self.database.max_connections - self.api_connections + self.api.burst} database connections, but "
                f"{self.database.instance_type} allows {self.database.max_connections}: lower them, or choose a larger "
                "database.instance_type"
            )
        return self


def _as_variable_text(value: Any) -> str:
    """A JSON value as an environment variable's text. An empty list is `[]`, because empty text would mean unset."""
    if isinstance(value, list):
        return ",".join(map(str, value)) if value else "[]"
    return "" if value is None else str(value).strip()


def load_environment(name: Any, environments: Any) -> Environment:
    """Pick the environment called `name` from cdk.json's `environments`, and validate it."""
    known = environments if isinstance(environments, dict) else {}
    if name not in known:
        raise ConfigurationError(
            f"pass -c env=NAME, where NAME is one of the environments in cdk.json: {', '.join(known)}"
        )
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,19}", name):
        raise ConfigurationError(f"environments.{name}: a name is up to 20 lower-case letters, digits and hyphens")
    try:
        return Environment.model_validate(known[name])
    except ValidationError as error:
        # The values are left out: one may be a credential that was pasted in by mistake.
        problems = []
        for problem in error.errors():
            field = ".".join(map(str, ("environments", name, *problem["loc"])))
            expected = next((_EXPECTED[part] for part in map(str, problem["loc"]) if part in _EXPECTED), None)
            if problem["type"] == "string_pattern_mismatch" and expected:
                problems.append(f"{field}: set it to {expected}")
            else:
                problems.append(f"{field}: {describe_invalid(problem['msg'])}")
        raise ConfigurationError("; ".join(problems)) from None
