"""An environment in cdk.json, as people type it."""

import pytest

from icelens.errors import ConfigurationError

pytestmark = pytest.mark.xdist_group("cdk")
GLUE = {"catalog": {"type": "glue"}, "warehouse_buckets": ["lake"]}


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
