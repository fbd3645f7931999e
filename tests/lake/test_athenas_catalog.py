"""Which catalogs get Athena's SQL, which names no catalog and so acts on the Glue of one's own account."""

import pytest

from icelens.inspection.targets import inspect_target
from icelens.lake.catalogs.opening import open_catalogs
from icelens.models.inspection import Needs
from icelens.settings import Settings
from tests.support.lake import Table, files

MINE, THEIRS = "123456789012", "111122223333"
GLUE = {"type": "glue"}
KNOWN = {"icelens.athena-account": MINE}
PARTNER = GLUE | {"glue.id": THEIRS}
IRELAND = GLUE | {"client.region": "eu-west-1"}
REST = {"uri": "http://127.0.0.1:9"}
GLUE_BY_REST = REST | {"rest.signing-name": "glue", "rest.signing-region": "us-east-1"}
MARKED = {"icelens.athena": "true"}


@pytest.fixture
def athenas(monkeypatch):
    """Opens catalogs by name, and gives the names of Athena's. Those called `other...` are watched beside `main`."""

    def find(**catalogs):
        for name, properties in catalogs.items():
            for key, value in properties.items():
                monkeypatch.setenv(f"PYICEBERG_CATALOG__{name}__{key.replace('.', '__').replace('-', '_')}", value)
        settings = Settings(
            catalog="main",
            other_catalogs=[name for name in catalogs if name.startswith("other")],
            discovery_catalog="discovery" if "discovery" in catalogs else None,
        )
        return [each.name for each in open_catalogs(settings) if each.names.is_athenas]

    return find


@pytest.mark.parametrize(
    "properties",
    [
        PARTNER,
        PARTNER | KNOWN,
        GLUE | {"glue.id": MINE},  # nothing says whose account that is
        GLUE | KNOWN | {"glue.id": f"{MINE}:s3tablescatalog/lake"},
        GLUE | KNOWN | {"client.role-arn": f"arn:aws:iam::{THEIRS}:role/reader"},
        GLUE | {"glue.role-arn": "reader"},
        GLUE | {"glue.profile-name": "partner"},
        GLUE | {"client.access-key-id": "KEY", "client.secret-access-key": "x"},
        GLUE | {"icelens.athena": "false"},
        GLUE_BY_REST | KNOWN | {"warehouse": THEIRS},
        GLUE_BY_REST | KNOWN | {"prefix": f"catalogs/{THEIRS}"},
        {"py-catalog-impl": "pyiceberg.catalog.glue.GlueCatalog", "glue.id": THEIRS},
        REST | {"rest.signing-name": "s3tables"},
    ],
)
def test_a_catalog_that_may_not_be_ones_own_glue_gets_none_and_takes_none_away(athenas, properties):
    assert athenas(main=properties, other=REST) == []
    assert athenas(main=properties, other=REST, other_own=GLUE, other_too=properties) == ["other_own"]


@pytest.mark.parametrize(
    "properties",
    [
        GLUE,
        IRELAND,
        GLUE | {"warehouse": "s3://lake", "s3.profile-name": "partner", "client.profile-name": "default"},
        GLUE | KNOWN | {"glue.id": MINE},
        GLUE | KNOWN | {"client.role-arn": f"arn:aws:iam::{MINE}:role/reader"},
        GLUE_BY_REST,
        GLUE_BY_REST | KNOWN | {"warehouse": MINE},
        GLUE | MARKED | {"glue.id": MINE},
    ],
)
@pytest.mark.parametrize("place", ["main", "other_own"])
def test_ones_own_glue_gets_it_whatever_else_is_watched(athenas, properties, place):
    catalogs = {"main": REST, "other_rest": REST, "other_partner": PARTNER, "discovery": REST}
    assert athenas(**catalogs | {place: properties}) == [place]


@pytest.mark.parametrize(
    ("catalogs", "expected"),
    [
        ({"main": PARTNER}, []),
        ({"main": PARTNER, "discovery": GLUE}, []),
        ({"main": REST}, ["main"]),
        ({"main": REST, "other": REST}, ["main"]),
        ({"main": REST | {"icelens.athena": "false"}}, []),
        ({"main": REST, "other": PARTNER}, []),
        ({"main": REST, "unwatched": GLUE}, []),
        ({"main": REST | {"icelens.same-tables-as": "unwatched"}, "unwatched": GLUE}, ["main"]),
        ({"main": REST | {"icelens.same-tables-as": "unwatched"}, "unwatched": PARTNER}, []),
        ({"main": REST, "discovery": GLUE}, ["main"]),
        ({"main": REST, "discovery": PARTNER}, []),
        ({"main": GLUE, "other": GLUE_BY_REST}, ["main", "other"]),
        ({"main": IRELAND, "other": GLUE}, ["main"]),
        ({"main": REST, "other_far": IRELAND, "other_near": GLUE}, ["other_near"]),
        ({"main": REST, "discovery": GLUE, "other": IRELAND}, ["main"]),
        ({"main": GLUE, "other": PARTNER | MARKED}, ["other"]),
        ({"main": GLUE, "unwatched": PARTNER | MARKED}, []),
        ({"main": REST, "discovery": PARTNER | MARKED, "other": GLUE}, ["main"]),
    ],
)
def test_which_of_several_catalogs_get_it(athenas, catalogs, expected):
    assert athenas(**catalogs) == expected


@pytest.mark.parametrize("is_by_path", [False, True])
def test_another_accounts_table_gets_no_statement_until_its_catalog_is_marked(aws, monkeypatch, is_by_path):
    def put(location, data):
        aws("s3").put_object(Bucket="lakehouse", Key=location.removeprefix("s3://lakehouse/"), Body=data)

    def recommend():
        target = table.metadata_location if is_by_path else "sales.orders"
        settings = Settings(catalog="main", engine="athena")
        return inspect_target(target, settings, Needs(prints_statements=True)).recommendation

    table = Table("s3://lakehouse/sales.db/orders", put).append(files(200))
    parameters = {"table_type": "ICEBERG", "metadata_location": table.metadata_location}
    aws("glue").create_database(DatabaseInput={"Name": "sales"})
    aws("glue").create_table(DatabaseName="sales", TableInput={"Name": "orders", "Parameters": parameters})
    monkeypatch.setenv("PYICEBERG_CATALOG__MAIN__TYPE", "glue")
    monkeypatch.setenv("PYICEBERG_CATALOG__MAIN__GLUE__ID", THEIRS)
    refused = recommend()
    assert refused.statements == []
    assert "set its property icelens.athena to true" in refused.plan.rewrite_data_files.reason
    monkeypatch.setenv("PYICEBERG_CATALOG__MAIN__ICELENS__ATHENA", "true")
    assert recommend().statements[0].sql.startswith("OPTIMIZE sales.orders")
