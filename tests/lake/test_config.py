import pytest

from icelens.clock import Deadline
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.config import catalog_config
from icelens.lake.catalogs.opening import choose_catalog, open_catalogs
from icelens.settings import Settings
from tests.support.rest_server import RestServer


def open_catalog(name):
    return open_catalogs(Settings(catalog=name)).main.connection.loading


@pytest.fixture
def write_config(tmp_path, monkeypatch):
    monkeypatch.setenv("PYICEBERG_HOME", str(tmp_path))
    return lambda text: (tmp_path / ".pyiceberg.yaml").write_bytes(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "catalog:\n  lake:\n    type: glue\n    glue.region: eu-west-1\n",
        "\ufeffcatalog:\r\n  Lake:\r\n    Type: 'glue '\r\n    glue:\r\n      region: eu-west-1  \r\n    uri:\r\n",
    ],
)
def test_catalog_configuration_as_people_save_it(write_config, text):
    write_config(text)
    assert (
        catalog_config("LAKE").properties
        == catalog_config(None).properties
        == {"type": "glue", "glue.region": "eu-west-1"}
    )


def test_a_catalog_named_with_an_underscore_in_the_environment(monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__MY_LAKE__URI", "https://polaris.example/api/catalog")
    assert open_catalog("my_lake").source == "polaris"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("catalog:\n  lake:\n\tcredential: id:hunter2\n", "line 3"),
        ("catalog:\n  lake: {credential: hunter2}\n", "line 2"),
        ("catalog: lake\n", "is readable and has `catalog:`"),
        ("catalog:\n  other:\n    type: glue\n", "no catalog named lake .*configured: other"),
        ("catalog:\n  lake:\n    type: polaris\n", "must be one of glue, rest"),
        ("catalog:\n  lake:\n    type: rest\n    uri: polaris.example\n", "starts with https://"),
        ("catalog:\n  lake:\n    uri: sqlite:///no-such.db\n", "no-such.db, which does not exist"),
    ],
)
def test_a_bad_catalog_configuration_is_explained_without_its_secrets(write_config, text, cause):
    write_config(text)
    with pytest.raises(ConfigurationError, match=cause) as raised:
        open_catalog("lake")
    assert "hunter2" not in str(raised.value)


def test_a_catalog_keeps_the_name_that_its_user_spelled(write_config, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__GLUE_CATALOG__TYPE", "glue")
    assert open_catalog(None).name == "glue_catalog"
    write_config("catalog:\n  glue-catalog:\n    glue.region: eu-west-1\n")
    assert open_catalog(None).name == "glue-catalog"


@pytest.fixture
def secret_recipients(aws, rest, monkeypatch):
    """Uses two REST catalogs, and returns those to which the secret was sent."""
    arn = aws("secretsmanager").create_secret(Name="s", SecretString="id:hunter2")["ARN"]
    with RestServer() as other:
        servers = {"one": rest, "two": other}
        for name, server in servers.items():
            server.secret = "hunter2"
            monkeypatch.setenv(f"PYICEBERG_CATALOG__{name.upper()}__URI", server.url)

        def use(option=None, secret="catalog_secret_arn", **settings):
            settings = choose_catalog(Settings(**settings, **{secret: arn}), option)
            for catalog in open_catalogs(settings).main.connection:
                catalog.list_tables(settings, Deadline())
            return [name for name, server in servers.items() if any(b"hunter2" in r.body for r in server.requests)]

        yield use


@pytest.mark.parametrize(
    ("settings", "recipients"),
    [
        ({"catalog": "one", "discovery_catalog": "two"}, ["one"]),
        ({"catalog": "one", "discovery_catalog": "two", "secret": "discovery_catalog_secret_arn"}, ["two"]),
        ({"catalog": "one", "option": "two"}, []),
        ({"catalog": "one", "option": "ONE"}, ["one"]),
        ({"catalog": "glue", "discovery_catalog": "two"}, ["two"]),
    ],
)
def test_a_secret_goes_to_one_catalog(secret_recipients, monkeypatch, settings, recipients):
    monkeypatch.setenv("PYICEBERG_CATALOG__GLUE__TYPE", "glue")
    assert secret_recipients(**settings) == recipients


def test_a_secret_whose_owner_is_in_doubt_goes_nowhere(secret_recipients, monkeypatch):
    with pytest.raises(ConfigurationError, match="could be meant for any of the catalogs one, two"):
        secret_recipients(option="two")
    monkeypatch.setenv("PYICEBERG_CATALOG__ONE__CREDENTIAL", "id:its-own")
    assert secret_recipients(catalog="one", discovery_catalog="two") == []
