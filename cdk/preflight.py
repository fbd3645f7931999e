"""`make preflight ENV=NAME`: finds with read-only calls what would make a deploy roll back."""

import json
import sys
from pathlib import Path
from typing import Any

from cdk.environment import Environment, load_environment
from icelens.aws import aws_client
from icelens.cli.checkup import Checkup
from icelens.errors import ConfigurationError, IceLensError

_BOOTSTRAP_VERSION = "/cdk-bootstrap/hnb659fds/version"  # the SSM parameter that `cdk bootstrap` writes by default
_OTHER_FUNCTIONS = 3  # executions beside the workers: the function that queues jobs, the API, a password rotation
_ACCESS_FIX = "Check your AWS login, which needs read access to this service."


class Preflight:
    """The checks of one environment against the AWS account. Each prints whether it passed, and what to do if not."""

    def __init__(self, name: str, environment: Environment, checkup: Checkup) -> None:
        self._name = name
        self._environment = environment
        self._checkup = checkup
        self._region: str = self._client("sts", environment.region).meta.region_name

    def run(self) -> None:
        checkup = self._checkup
        environment = self._environment
        with checkup.step("account", "Log in to AWS, or set AWS_PROFILE."):
            self._check_account()
        if checkup.failure_count:
            return
        with checkup.step("bootstrap", f"Run `npx cdk bootstrap -c env={self._name}`."):
            version = self._client("ssm").get_parameter(Name=_BOOTSTRAP_VERSION)["Parameter"]["Value"]
            checkup.passed(f"version {version}")
        with checkup.step("database zones", _ACCESS_FIX):
            self._check_database_zones()
        for service in environment.endpoint_services.values():
            with checkup.step(f"{service} endpoint", 'Set network.egress to "nat" if the region has none.'):
                self._check_endpoint_zones(service)
        with checkup.step("Lambda", _ACCESS_FIX):
            self._check_lambda()
        with checkup.step("database", _ACCESS_FIX):
            self._check_new_database()
        if snapshot := environment.database.restore_from:
            with checkup.step("snapshot", "Check database.restore_from. After the restore, the snapshot may be gone."):
                self._check_snapshot(snapshot)
        for bucket in sorted({path.partition("/")[0] for path in environment.general_bucket_paths}):
            with checkup.step(f"bucket {bucket}", "Check its name in warehouse_buckets, and that you may list it."):
                self._check_bucket(bucket)
        for catalog in environment.catalogs:
            for field, arn in catalog.secret_arns.items():
                fix = f"Set {field} to the full ARN of a secret that exists."
                with checkup.step(f"secret of catalog {catalog.name}", fix):
                    self._check_secret(arn)

    def _check_secret(self, arn: str) -> None:
        if self._client("secretsmanager", arn.split(":")[3]).describe_secret(SecretId=arn).get("DeletedDate"):
            raise ConfigurationError("it is marked for deletion")
        self._checkup.passed("it exists")

    def _client(self, service: str, region: str | None = None) -> Any:
        region = region or self._environment.region
        return aws_client(service, {"client.region": region} if region else {})

    def _check_account(self) -> None:
        account = self._client("sts").get_caller_identity()["Account"]
        if self._environment.account not in (None, account):
            raise ConfigurationError(f"you are in {account}, and the environment names {self._environment.account}")
        self._checkup.passed(f"{account} in {self._region}")

    def _zones(self) -> list[str]:
        """The availability zones that the stack would use."""
        network = self._environment.network
        ec2 = self._client("ec2")
        if network.vpc_id:
            return sorted(
                {s["AvailabilityZone"] for s in ec2.describe_subnets(SubnetIds=network.subnet_ids)["Subnets"]}
            )
        if network.availability_zones:
            return network.availability_zones
        # As CloudFormation's Fn::GetAZs: the zones with a default subnet, or all of them if none has one.
        subnets = ec2.describe_subnets(Filters=[{"Name": "default-for-az", "Values": ["true"]}])["Subnets"]
        zones = [subnet["AvailabilityZone"] for subnet in subnets]
        if not zones:
            zones = [zone["ZoneName"] for zone in ec2.describe_availability_zones()["AvailabilityZones"]]
        return sorted(zones)[:2]

    def _check_database_zones(self) -> None:
        """Fail unless RDS offers the instance type in enough of the stack's zones."""
        config = self._environment.database
        zones = self._zones()
        instance_class = f"db.{config.instance_type.removeprefix('db.')}"
        paginator = self._client("rds").get_paginator("describe_orderable_db_instance_options")
        orderable = {
            zone["Name"]
            for page in paginator.paginate(Engine="postgres", DBInstanceClass=instance_class)
            for option in page["OrderableDBInstanceOptions"]
            if option["EngineVersion"].startswith("17.") and option["StorageType"] == "gp3"
            for zone in option["AvailabilityZones"]
        }
        needed_count = 2 if config.multi_az else 1
        if len(orderable.intersection(zones)) >= needed_count:
            self._checkup.passed(f"{instance_class} can be ordered in {', '.join(sorted(orderable & set(zones)))}")
            return
        field = "subnet_ids" if self._environment.network.vpc_id else "availability_zones"
        fix = f"Choose network.{field} in {', '.join(sorted(orderable))}." if orderable else "Change instance_type."
        self._checkup.failed(f"{instance_class} cannot be ordered in enough of {', '.join(zones)}", fix)

    def _check_endpoint_zones(self, service: str) -> None:
        """Fail unless the service has a VPC endpoint in every zone that the functions run in."""
        names = [f"com.amazonaws.{self._region}.{service}"]
        zones = self._zones()[: self._environment.network.zones]
        details = self._client("ec2").describe_vpc_endpoint_services(ServiceNames=names)["ServiceDetails"]
        offered = sorted({zone for each in details for zone in each["AvailabilityZones"]})
        if missing := [zone for zone in zones if zone not in offered]:
            fix = f"Choose network.availability_zones among {', '.join(offered)}."
            self._checkup.failed(f"it is not offered in {', '.join(missing)}", fix)
        else:
            self._checkup.passed(f"it is offered in {', '.join(zones)}")

    def _check_lambda(self) -> None:
        """Fail if the account's limit on concurrent executions is too low."""
        environment = self._environment
        needed = environment.workers.concurrency + environment.storage_workers.concurrency + _OTHER_FUNCTIONS
        allowed = self._client("lambda").get_account_settings()["AccountLimit"]["UnreservedConcurrentExecutions"]
        if allowed < needed:
            fix = "Ask for more in AWS Service Quotas, or lower workers.concurrency."
            self._checkup.failed(f"the account allows {allowed} concurrent executions, and {needed} are needed", fix)
        else:
            self._checkup.passed(f"{allowed} concurrent executions, for {needed} needed")

    def _check_new_database(self) -> None:
        """Fail if a first deploy would leave an earlier database behind, or enrol in paid Extended Support.

        A protected database outlives its stack, and a new stack would build an empty one beside it.
        """
        pages = self._client("rds").get_paginator("describe_db_instances").paginate()
        tag = {"Key": "icelens:environment", "Value": self._name}
        found = [db["DBInstanceIdentifier"] for db in pages.search("DBInstances") if tag in db.get("TagList", [])]
        stacks = self._client("cloudformation").get_paginator("describe_stacks").paginate()
        status = next(stacks.search(f"Stacks[?StackName=='IceLens-{self._name}'].StackStatus"), None)
        is_deployed = status is not None and status.startswith(("CREATE_COMPLETE", "UPDATE_"))
        if found and not is_deployed and not self._environment.database.restore_from:
            fix = "Set database.restore_from to a snapshot of it, or delete it: see docs/operating.md."
            self._checkup.failed(f"{', '.join(found)} is left from a stack of this name, and is billed", fix)
        elif not is_deployed and self._environment.database.extended_support:
            fix = "Set database.extended_support to false now: a later deploy cannot change it."
            self._checkup.failed("it would enrol in paid Extended Support", fix)
        else:
            self._checkup.passed("it exists already" if is_deployed else "no earlier one is in the way")

    def _check_snapshot(self, name: str) -> None:
        """Fail if the RDS snapshot to restore is larger than the database's storage."""
        reply = self._client("rds").describe_db_snapshots(DBSnapshotIdentifier=name, IncludeShared=True)
        [snapshot] = reply["DBSnapshots"]
        if (size := snapshot["AllocatedStorage"]) > self._environment.database.storage_gib:
            self._checkup.failed(f"it has {size} GiB", "Raise database.storage_gib to that.")
        else:
            self._checkup.passed(f"it has {size} GiB")

    def _check_bucket(self, bucket: str) -> None:
        """Fail if the bucket is in another region, and the stack has only VPC endpoints to reach it with."""
        headers = self._client("s3").head_bucket(Bucket=bucket)["ResponseMetadata"]["HTTPHeaders"]
        region = headers["x-amz-bucket-region"]
        if region != self._region and self._environment.endpoint_services:
            self._checkup.failed(f"it is in {region}, which no VPC endpoint reaches", 'Set network.egress to "nat".')
        else:
            self._checkup.passed(f"it is in {region}")


def main(name: str) -> None:
    environments = json.loads(Path("cdk.json").read_bytes())["context"]["environments"]
    checkup = Checkup()
    Preflight(name, load_environment(name, environments), checkup).run()
    checkup.conclude()


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except IceLensError as error:
        sys.exit(f"preflight: {error}")
