"""The API refuses a parameter that it does not know, and suggests a name for a misspelt table."""

import re
from contextlib import closing

from icelens.store.database import Database


def refusal(fleet, path, status=400):
    reply = fleet.api.get(path)
    assert reply.status_code == status, (path, reply.text)
    return reply.json()["detail"]


def test_every_route_takes_the_parameters_that_it_documents_and_no_other(fleet):
    for path, operations in fleet.get("/openapi.json")["paths"].items():
        operation = operations["get"]
        names = sorted(each["name"] for each in operation.get("parameters", []) if each["in"] == "query")
        detail = refusal(fleet, re.sub(r"{\w+}", "1", path) + "?zzz=")
        assert detail == f"unknown parameter 'zzz': this route takes {', '.join(names) or 'none'}"
        assert "400" in operation["responses"]


def test_the_right_parameter_is_suggested(fleet):
    assert "did you mean health_status?" in refusal(fleet, "/tables?database=a&health=Critical")
    assert "did you mean database?" in refusal(fleet, "/metrics?Databse=a")
    assert "did you mean max_bytes?" in refusal(fleet, "/tables/a/b/inspection?max-bytes=1")
    assert "unknown parameter 'table'" in refusal(fleet, "/tables/a/b/status?table=b")


def test_a_second_value_and_an_unknown_issue_are_refused(fleet):
    assert "invalid database: it takes one value" in refusal(fleet, "/tables?database=a&database=b")
    assert "did you mean small_files?" in refusal(fleet, "/tables?issue=smal_files")
    assert fleet.get("/tables?database=a&database=a&database=&issue=small_files")["tables"] == []


def test_a_signature_an_empty_filter_and_the_dashboards_files_pass(fleet):
    for path in ("/tables?X-Amz-Signature=1&x-amz-date=2&limit=&", "/?utm_source=chat", "/static/app.js?v=1"):
        assert fleet.api.get(path).status_code == 200, path


def test_a_404_suggests_a_table_that_the_api_shows(fleet):
    for name in ("shop.orders", "secret.wages"):
        fleet.table(name)
    fleet.cycle()
    fleet.configure(exclude_databases="secret")
    for path in ("shop/odrers/status", "shpo/orders/health/cached", "lake.shop/orders/inventory"):
        assert refusal(fleet, f"/tables/{path}", 404).endswith("; did you mean shop.orders?")
    for path in ("secret/wage/status", "secrets/wages/status/cached"):
        assert "did you mean" not in refusal(fleet, f"/tables/{path}", 404)


def test_a_404_stays_one_without_the_store(fleet):
    with closing(Database(f"{fleet.database_url.replace('?', '_gone?', 1)}_gone")) as gone:
        for database in (None, gone):
            assert fleet.client(database).get("/tables/shop/odrers/status").status_code == 404


def test_the_search_takes_a_name_as_sql_writes_it(fleet):
    for name in ("shop.orders", "workshop.orders", "lake.boats"):
        fleet.table(name)
    fleet.cycle()
    assert fleet.names("?search=`Lake`.`shop`.`orders`") == fleet.names("?search=lake.shop") == ["shop.orders"]
    assert fleet.names("?search=lake.boats") == ["lake.boats"]
    assert fleet.names("?search=other.shop") == []
