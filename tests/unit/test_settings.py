import pytest

from icelens.errors import ConfigurationError
from icelens.lake.catalogs.config import catalog_properties, open_catalog
from icelens.settings import Options, load_settings
from icelens.store.database import Database


@pytest.mark.parametrize(
    "typed", ["sales,web_*", " Sales , WEB_* ,", '["sales", "web_*"]', "'sales,web_*'", "sales\nweb_*"]
)
def test_lists_as_people_type_them(monkeypatch, typed):
    monkeypatch.setenv("ICELENS_INCLUDE_DATABASES", typed)
    settings = load_settings()
    assert [settings.watches(name) for name in ("sales", "sales.eu", "web_1", "salesx")] == [True, True, True, False]


def test_blank_settings_are_unset(monkeypatch):
    for name in ("MAINTENANCE_ALLOWLIST", "STALE_AFTER_SECONDS", "CATALOG"):
        monkeypatch.setenv(f"ICELENS_{name}", " ")
    settings = load_settings()
    assert (settings.allows_maintenance("any"), settings.stale_after_seconds, settings.catalog) == (True, 1800, None)


def test_an_empty_allowlist_allows_nothing():
    assert not Options(maintenance_allowlist="[]").allows_maintenance("any")


def test_exclusion_wins_and_only_useful_namespaces_are_opened():
    options = Options(include_databases="prod.sales*", exclude_databases="*_tmp")
    assert [options.watches(name) for name in ("prod", "prod.sales", "prod.sales_tmp")] == [False, True, False]
    assert [options.may_watch_within(name) for name in ("prod", "prod.sales_eu", "prod.hr", "dev")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ICELENS_STALE_AFTER_SECONDS", "30m"),
        ("ICELENS_STALE_AFTER_SECONDS", "-1"),
        ("ICELENS_MAINTENANCE_OPT_IN", "maybe"),
        ("ICELENS_MAINTENANCE_CADENCE_HOURS", "nan"),
        ("ICELENS_INCLUDE_DATABASES", "[]"),
        ("ICELENS_EXCLUDE_DATABASES", "a;b"),
        ("ICELENS_THRESHOLDS__SMALL_FILES_WARNING_PCT", "150"),
        ("ICELENS_THRESHOLDS__NO_SUCH", "1"),
        ("ICELENS_THRESHOLDS", "high"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ConfigurationError, match=name):
        load_settings()


def test_a_bad_database_url_is_not_quoted():
    with pytest.raises(ConfigurationError, match=r"^ICELENS_DATABASE_URL must be a postgresql:// URL[^@]*$"):
        Database("mysql://user:hunter2@host/db")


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
    assert catalog_properties("LAKE")[1] == catalog_properties(None)[1] == {"type": "glue", "glue.region": "eu-west-1"}


def test_a_catalog_named_with_an_underscore_in_the_environment(monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__MY_LAKE__URI", "https://polaris.example/api/catalog")
    assert open_catalog("my_lake").source == "polaris"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("catalog:\n  lake:\n\tcredential: id:hunter2\n", "line 3"),
        ("catalog:\n  lake: {credential: hunter2}\n", "line 2"),
        ("catalog: lake\n", "must be readable and hold"),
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
