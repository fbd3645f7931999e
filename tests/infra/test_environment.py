"""An environment in cdk.json, as people type it."""

from contextlib import nullcontext

import pytest

from icelens.errors import ConfigurationError

pytestmark = pytest.mark.xdist_group("cdk")
GLUE = {"catalog": {"type": "glue"}, "warehouse_buckets": ["lake"]}
REST = {"type": "rest", "uri": "https://x"}
SECRET = "arn:aws:secretsmanager:us-east-1:123456789012:secret:lake-AbCdEf"


def test_an_environment_as_people_type_it():
    from cdk.environment import load_environment

    clean = GLUE | {
        "account": "123456789012",
        "warehouse_buckets": ["lake", "other/a"],
        "settings": {"ICELENS_EXCLUDE_DATABASES": "a,b"},
    }
    typed = {
        "account": 123456789012,
        "catalog": {"type": " Glue"},
        "warehouse_buckets": "s3://lake/, arn:aws:s3:::other/a/*,",
        "settings": {"exclude_databases ": ["a", "b"]},
    }
    assert load_environment("x", {"x": typed}) == load_environment("x", {"x": clean})


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"warehouse_buckets": []}, "warehouse_buckets"),
        ({"warehouse_buckets": ["*"]}, "warehouse_buckets.0"),
        ({"worker": {}}, "environments.x.worker"),
        ({"catalog": {"type": "rest"}}, "uri is required"),
        ({"catalog": {"type": "glue", "uri": "https://x"}}, "uri does not apply"),
        ({"catalog": {"type": "rest", "uri": "https://x", "credential": "id:hunter2"}}, "catalog.credential"),
        (
            {"catalog": {"type": "rest", "uri": "https://x", "credential_secret_arn": "id:hunter2"}},
            "credential_secret_arn",
        ),
        ({"catalog": {"type": "rest", "uri": "https://id:hunter2@x"}}, "catalog.uri"),
        ({"catalog": {"type": "rest", "uri": "https://x"}, "network": {"egress": "endpoints"}}, "network.egress"),
        ({"catalog": REST | {"token": "hunter2"}}, "catalog.token"),
        ({"catalog": REST | {"token_secret_arn": "hunter2"}}, "token_secret_arn: set it to the full ARN"),
        ({"catalog": REST | {"token_secret_arn": SECRET, "uri": "http://x"}}, "must be https"),
        ({"catalog": REST | {"token_secret_arn": SECRET, "credential_secret_arn": SECRET}}, "but not both"),
        ({"catalog": REST | {"audience": "lake"}}, "audience is only for OAuth"),
        ({"catalog": REST | {"ca_file": "nowhere.pem"}}, "ca_file: the file cannot be read"),
        ({"catalog": REST | {"ca_file": __file__}}, "ca_file: the file must hold certificates"),
        ({"catalog": REST | {"s3_endpoint": "https://minio.example.com"}}, "set s3_secret_arn"),
        ({"catalog": REST | {"s3_endpoint": "https://id:hunter2@x"}}, "catalog.s3_endpoint"),
        ({"network": {"subnet_ids": ["subnet-0123abcd"]}}, "subnet_ids does not apply without vpc_id"),
        ({"other_catalogs": [{"type": "glue"}]}, "a name of its own"),
        ({"other_catalogs": [{"name": "b", "type": "glue", "same_tables_as": "c"}]}, "same_tables_as names c"),
        ({"workers": {"concurrency": 50}}, "workers.concurrency"),
        ({"workers": {"timeout_seconds": 120}}, "workers.timeout_seconds can be at most 50"),
        ({"api": {"access": "public"}}, "api.access"),
        ({"api": {"access": "private"}}, "client_cidrs"),
        ({"api": {"access": "private", "client_cidrs": "10.0.0.0/16"}}, "needs network.vpc_id"),
        ({"database": {"multi_az": True}}, "needs network.zones"),
        ({"network": {"availability_zones": "us-east-1a"}}, "two different zones"),
        ({"region": "eu-west-1", "network": {"availability_zones": "us-east-1a, us-east-1b"}}, "must be in eu-west-1"),
        ({"settings": {"ICELENS_STALE_AFTER_SECONDS": "soon"}}, "stale_after_seconds"),
        ({"settings": {"ICELENS_DATABASE_URL": "hunter2"}}, "ICELENS_DATABASE_URL is not a setting"),
    ],
)
def test_a_mistake_names_its_field(change, field):
    from cdk.environment import load_environment

    with pytest.raises(ConfigurationError, match=field) as raised:
        load_environment("x", {"x": GLUE | change})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("fields", "needs_nat"),
    [
        ({"linked_regions": "us-east-1"}, False),
        ({"linked_regions": "us-east-1, eu-west-1"}, True),
        ({"s3_region": "eu-west-1"}, True),
        ({"s3_secret_arn": SECRET}, False),
        ({"s3_secret_arn": SECRET.replace("us-east-1", "eu-west-1")}, True),
        ({"s3_secret_arn": SECRET, "s3_endpoint": "https://minio.example.com"}, True),
    ],
)
def test_whatever_the_endpoints_do_not_reach_gets_a_way_out(fields, needs_nat):
    from cdk.environment import load_environment

    config = GLUE | {"region": "us-east-1", "other_catalogs": [{"name": "far", "type": "glue"} | fields]}
    assert load_environment("x", {"x": config}).uses_nat is needs_nat
    with pytest.raises(ConfigurationError, match="cannot serve catalog far") if needs_nat else nullcontext():
        load_environment("x", {"x": config | {"network": {"egress": "endpoints"}}})
