"""Against moto, with stubs for the three calls that it does not answer as AWS does."""

from types import SimpleNamespace

import pytest

from icelens.aws import aws_client
from icelens.cli.checkup import Checkup

pytestmark = pytest.mark.xdist_group("cdk")
NEW = {"extended_support": False}
GLUE = {"region": "us-east-1", "catalog": {"type": "glue"}, "warehouse_buckets": ["near/warehouse"], "database": NEW}
BOOTSTRAP = "/cdk-bootstrap/hnb659fds/version"
SECRET = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:gone-AbCdEf"


@pytest.fixture
def account(aws, monkeypatch, capsys):
    from cdk import preflight
    from cdk.environment import load_environment

    state = SimpleNamespace(orderable="bdf", offered="abdf", concurrency=1000, calls=[])
    aws("ssm").put_parameter(Name=BOOTSTRAP, Value="30", Type="String")
    aws("s3").create_bucket(Bucket="near")

    def stub(model, **_):
        state.calls.append(model.name)
        zones = [{"Name": f"us-east-1{letter}"} for letter in state.orderable]
        option = {"EngineVersion": "17.5", "StorageType": "gp3", "AvailabilityZones": zones}
        offered = [f"us-east-1{letter}" for letter in state.offered]
        reply = {
            "DescribeOrderableDBInstanceOptions": {"OrderableDBInstanceOptions": [option]},
            "DescribeVpcEndpointServices": {"ServiceDetails": [{"AvailabilityZones": offered}]},
            "GetAccountSettings": {"AccountLimit": {"UnreservedConcurrentExecutions": state.concurrency}},
        }.get(model.name)
        return reply and (SimpleNamespace(status_code=200), reply)

    def client(*arguments):
        made = aws_client(*arguments)
        made.meta.events.register("before-call", stub)
        return made

    def failures(**changes):
        preflight.Preflight("x", load_environment("x", {"x": GLUE | changes}), Checkup()).run()
        return "\n".join(line for line in capsys.readouterr().out.splitlines() if not line.startswith("ok"))

    monkeypatch.setattr(preflight, "aws_client", client)
    state.failures = failures
    return state


def test_a_sound_account_passes_with_reads_alone(account):
    assert account.failures() == ""
    assert len(account.calls) > 10 and all(call.startswith(("Get", "Describe", "Head")) for call in account.calls)


def test_zones(account):
    assert "cannot be ordered in enough" in account.failures(database={"multi_az": True}, network={"zones": 2})
    account.orderable = "df"
    account.offered = "df"
    found = account.failures()
    assert "availability_zones in us-east-1d, us-east-1f" in found and "sqs endpoint: it is not offered" in found
    assert account.failures(network={"availability_zones": "us-east-1d, us-east-1f"}) == ""


def test_the_account_its_quota_and_its_bootstrap(account, aws):
    assert "you are in 123456789012" in account.failures(account="111122223333")
    account.concurrency = 10
    assert "Service Quotas" in account.failures(workers={"concurrency": 6})
    aws("ssm").delete_parameter(Name=BOOTSTRAP)
    assert "npx cdk bootstrap -c env=x" in account.failures()


def test_buckets_and_the_secret(account, aws):
    aws("s3").create_bucket(Bucket="far", CreateBucketConfiguration={"LocationConstraint": "eu-west-1"})
    assert "it is in eu-west-1" in account.failures(warehouse_buckets=["far"])
    assert account.failures(warehouse_buckets=["far"], network={"egress": "nat"}) == ""
    assert "bucket nowhere: the call to AWS failed with HTTP 404" in account.failures(warehouse_buckets=["nowhere"])
    for field in ("credential_secret_arn", "token_secret_arn", "s3_secret_arn"):
        found = account.failures(catalog={"type": "rest", "uri": "https://polaris.example.com", field: SECRET})
        assert "ResourceNotFoundException" in found and f"Set {field}" in found


def test_a_database_that_outlived_its_stack(account, aws):
    aws("rds").create_db_instance(
        DBInstanceIdentifier="old",
        DBInstanceClass="db.t4g.micro",
        Engine="postgres",
        AllocatedStorage=30,
        Tags=[{"Key": "icelens:environment", "Value": "x"}],
    )
    assert "old is left from a stack of this name" in account.failures()
    assert "DBSnapshotNotFound" in account.failures(database=NEW | {"restore_from": "last"})
    aws("rds").create_db_snapshot(DBInstanceIdentifier="old", DBSnapshotIdentifier="last")
    assert "Raise database.storage_gib" in account.failures(database=NEW | {"restore_from": "last"})
    assert account.failures(database=NEW | {"restore_from": "last", "storage_gib": 30}) == ""
    assert "paid Extended Support" in account.failures(database={"restore_from": "last"})
