import pytest

from icelens.errors import InvalidArgument, InvalidIdentifier
from icelens.names import TableName, unquoted
from icelens.text import closest
from icelens.typed_names import CatalogAlias, choose_table, suggest_name

ALIASES = [CatalogAlias("my_lake", ""), CatalogAlias("staging", "staging:"), CatalogAlias("stg.eu", "staging:")]


@pytest.mark.parametrize(
    ("text", "namespace", "name"),
    [
        ("`shop`.`orders`", ("shop",), "orders"),
        (' "lake"."a.b"."my orders" ', ("lake", "a", "b"), "my orders"),
        ("shop.`v1.2`", ("shop",), "v1.2"),
        ('staging:"shop".orders', ("staging:shop",), "orders"),
        ("`shop.orders`", ("shop",), "orders"),
    ],
)
def test_quotes_are_read_as_in_sql(text, namespace, name):
    assert TableName.parse(text) == (namespace, name)


def test_a_doubled_quote_stands_for_one():
    assert unquoted('`a``b`."c""d`"') == 'a`b.c"d`'


@pytest.mark.parametrize("text", ["`shop.orders", 'shop."orders`', "`orders`", 'shop.""', "shop.`a``b`"])
def test_a_name_that_is_badly_quoted_or_holds_a_quote_is_refused(text):
    with pytest.raises(InvalidIdentifier):
        TableName.parse(text)


@pytest.mark.parametrize(
    ("text", "tables", "meant"),
    [
        ("MY-LAKE.shop.t", ["shop/t"], "shop/t"),
        ("my_lake.shop.t", ["shop/t", "my_lake.shop/t"], "my_lake.shop/t"),
        ("my_lake.my_lake.t", ["my_lake/t"], "my_lake/t"),
        ("my_lake.t", [], "my_lake/t"),
        ("my_lake.shop.t", [], "shop/t"),
        ('"stg.eu".shop.t', ["shop/t", "staging:shop/t"], "staging:shop/t"),
        ("staging:staging.shop.t", ["staging:shop/t"], "staging:shop/t"),
        ("staging:my_lake.shop.t", ["shop/t"], "staging:my_lake.shop/t"),
        ("my_lake.shop.v1.2", ["shop/v1.2"], "shop/v1.2"),
    ],
)
def test_a_leading_catalog_is_dropped_unless_it_is_a_namespace(text, tables, meant):
    table = choose_table(TableName.parse(text), ALIASES, lambda each: f"{each.database}/{each.name}" in tables)
    assert f"{table.database}/{table.name}" == meant


def test_a_name_of_two_catalogs_is_refused_only_if_both_have_the_table():
    aliases = [CatalogAlias("iceberg", ""), CatalogAlias("iceberg", "staging:")]
    typed = TableName.parse("iceberg.shop.t")
    assert str(choose_table(typed, aliases, lambda each: each.database == "staging:shop")) == "staging:shop.t"
    with pytest.raises(InvalidArgument, match=r"write shop\.t or staging:shop\.t"):
        choose_table(typed, aliases, lambda each: each.database in ("shop", "staging:shop"))


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("shop.odrers", "did you mean shop.orders?"),
        ("shpo.ORDERS", "did you mean shop.orders?"),
        ("awsdatacatalog.shop.orders", "did you mean shop.orders?"),
        ("shpo.zzz", "did you mean the database shop?"),
        ("shop.zzz", None),
        ("shop.orders", None),
        ("zzz.orders", None),
        ("shops.orders", None),
    ],
)
def test_a_near_name_is_suggested(text, hint):
    lake = {"shop": ["orders", "returns"], "web": ["orders"], "shops": []}
    assert suggest_name(TableName.parse(text), lambda database: lake.get(database, []), lambda: lake) == hint


@pytest.mark.parametrize("typo", ["vents_01234_eu", "events01234_eu", "events_01234_ue"])
def test_one_typo_is_found_among_more_names_than_are_compared_in_full(typo):
    assert closest(typo, [f"events_{number:05}_eu" for number in range(3000)]) == "events_01234_eu"
