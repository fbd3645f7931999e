"""A table can be named as IceLens prints it, and a misspelt one gets a suggestion."""

import pytest

import icelens
from icelens.errors import IceLensError, InvalidArgument, NotFound, Unavailable
from icelens.lake.catalogs.rest.catalog import RestCatalog
from tests.support.commands import as_json, in_process
from tests.support.lake import Table, files
from tests.support.rest_server import RestServer


@pytest.fixture
def add(rest, tmp_path, monkeypatch):
    """Adds a table to the catalog `lake`, which starts with shop.orders."""
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)

    def add(*name, server=rest):
        server.tables[name] = Table(tmp_path / f"t{len(list(tmp_path.iterdir()))}").append(files(1))

    add("shop", "orders")
    return add


def read(name, *options):
    table = as_json("status", name, *options)["table"]
    return f"{table['database']}/{table['table_name']}"


def scanned(*patterns, **options):
    tables = (each.status.table for each in icelens.scan(*patterns, **options))
    return sorted(f"{table.database}/{table.table_name}" for table in tables)


def test_a_table_is_read_by_the_names_that_its_sql_has(add, monkeypatch):
    monkeypatch.setenv("ICELENS_TRINO_CATALOG", "iceberg")
    add("shop", "v1.2")
    for name in ("lake.shop.orders", "`lake`.`shop`.`orders`", '"iceberg"."shop"."orders"'):
        assert [read(name)] == scanned(name) == ["shop/orders"]
    for name in ("shop.v1.2", "`lake`.`shop`.`v1.2`"):
        assert [read(name)] == scanned(name) == ["shop/v1.2"]
    assert scanned("lake.shop") == scanned("lake.*") == ["shop/orders", "shop/v1.2"]
    assert as_json("columns", "lake.shop.orders")["columns"]


def test_a_namespace_that_is_named_after_the_catalog_wins(add):
    add("lake", "shop", "orders")
    assert [read("lake.shop.orders")] == scanned("lake.shop.orders") == scanned("lake.*") == ["lake.shop/orders"]


def test_no_other_table_is_read_while_the_catalog_will_not_say_whether_that_namespace_has_it(add, monkeypatch):
    open_table = RestCatalog.open_table

    def fail_if_nested(self, table, *arguments):
        if len(table.namespace) > 1:
            raise Unavailable("HTTP 503")
        return open_table(self, table, *arguments)

    monkeypatch.setattr(RestCatalog, "open_table", fail_if_nested)
    with pytest.raises(IceLensError, match=r"HTTP 503; if the name starts with its catalog, write shop\.orders"):
        icelens.inspect("lake.shop.orders")


def test_another_watched_catalog_is_named_as_in_sql(add, monkeypatch):
    with RestServer() as staging:
        add("shop", "orders", server=staging)
        monkeypatch.setenv("PYICEBERG_CATALOG__STAGING__URI", staging.url)
        monkeypatch.setenv("ICELENS_CATALOG", "lake")
        monkeypatch.setenv("ICELENS_OTHER_CATALOGS", "staging")
        name = "`staging`.`shop`.`orders`"
        assert read(name) == read(name, "--catalog", "staging") == "staging:shop/orders"
        assert scanned(name) == scanned("staging.*") == scanned(name, catalog="staging") == ["staging:shop/orders"]
        assert scanned("lake.shop") == scanned("lake.*", catalog="lake") == ["shop/orders"]
        with pytest.raises(InvalidArgument, match=r"--catalog lake 's\*'"):
            scanned("lake.s*")
        with pytest.raises(NotFound, match=r"did you mean staging:shop\.orders\?"):
            read("staging.shpo.orders")


@pytest.mark.parametrize(
    ("command", "name", "meant"),
    [
        ("status", "shop.odrers", "shop.orders"),
        ("columns", "lake.shpo.orders", "shop.orders"),
        ("history", "web.eu.clcks", "web.eu.clicks"),
        ("health", "wbe.eu.clicks", "web.eu.clicks"),
        ("scan", "shop.odrers", "shop.orders"),
        ("scan", "shpo", "the database shop"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(add, command, name, meant):
    add("web", "eu", "clicks")
    with pytest.raises(NotFound) as raised:
        in_process(command, name)
    assert str(raised.value).endswith(f"; did you mean {meant}?")


def test_a_listing_that_fails_leaves_the_error_as_it_is(add, monkeypatch):
    def fail(*_):
        raise Unavailable("HTTP 503")

    monkeypatch.setattr(RestCatalog, "_table_names", fail)
    with pytest.raises(NotFound, match=r"has not been dropped$"):
        read("shop.odrers")


def test_collect_takes_the_same_names(add, database_url, monkeypatch):
    monkeypatch.setenv("ICELENS_DATABASE_URL", database_url)
    monkeypatch.setenv("ICELENS_INCLUDE_DATABASES", "shop")
    assert as_json("collect", '"lake"."shop"."orders"')["database"] == "shop"
    with pytest.raises(IceLensError, match=r"did you mean shop\.orders\?"):
        in_process("collect", "shop.odrers")


@pytest.mark.parametrize(
    "arguments",
    [
        ("recommend", "shop.orders", "--max-bytes", "lots"),
        ("up", "--demo", "--catalog", "lake"),
        ("doctor", "--api", "http://127.0.0.1:1", "--catalog", "lake"),
    ],
)
def test_bad_options_exit_with_2(add, arguments):
    in_process(*arguments, code=2)
