"""Iceberg's reference REST catalog, behind a front that asks for a token and for Polaris's privileges."""

import json
import os
import re
import subprocess

import pytest
import requests

from tests.support.commands import ICELENS
from tests.support.rest_server import StubServer, error

# What Polaris requires for each request, by its source. Anything else is refused.
PRIVILEGES = {
    "/v1/config": None,
    "/v1/namespaces": "NAMESPACE_LIST",
    "/v1/namespaces/[^/]+/tables": "TABLE_LIST",
    "/v1/namespaces/[^/]+/tables/[^/]+": "TABLE_READ_PROPERTIES",
}
DOCUMENTED_GRANTS = {"NAMESPACE_LIST", "TABLE_LIST", "TABLE_READ_PROPERTIES"}


class Front(StubServer):
    """The reference server issues tokens, but checks none."""

    def __init__(self, server_url):
        super().__init__()
        self.grants = {None, *DOCUMENTED_GRANTS}
        self._server_url = server_url
        self._token = None

    def answer(self, request):
        is_login = request.path == "/v1/oauth/tokens"
        if not is_login and request.headers.get("authorization") != f"Bearer {self._token}":
            return error(401)
        if not (is_login or self._is_granted(request)):
            return error(403)
        url = request.url.replace(self.url, self._server_url)
        reply = requests.request(request.method, url, data=request.body, headers=dict(request.headers))
        if is_login:
            self._token = reply.json()["access_token"]
        return reply.status_code, reply.content

    def _is_granted(self, request):
        needed = [privilege for path, privilege in PRIVILEGES.items() if re.fullmatch(path, request.path)]
        if "x-iceberg-access-delegation" in request.headers and needed == ["TABLE_READ_PROPERTIES"]:
            needed = ["TABLE_READ_DATA"]
        return request.method == "GET" and bool(needed) and needed[0] in self.grants


@pytest.fixture
def front(rest_catalog_url):
    with Front(rest_catalog_url) as server:
        yield server


def icelens(front, *arguments):
    settings = {"PYICEBERG_CATALOG__REST__URI": front.url, "PYICEBERG_CATALOG__REST__CREDENTIAL": "icelens:secret"}
    settings["ICELENS_CATALOG"] = "rest"
    return subprocess.run([ICELENS, *arguments], capture_output=True, text=True, env=os.environ | settings)


def test_tables_are_found_and_cured_with_the_documented_grants(rest_table, front):
    t = rest_table.create().append(0, 1200, files=120)
    t.sql(f"CREATE NAMESPACE rest.{t.database}.inner")
    t.sql(f"CREATE TABLE rest.{t.database}.inner.`odd name+é` USING iceberg AS SELECT 1 AS id")
    t.sql(f"CREATE VIEW rest.{t.database}.a_view AS SELECT 1 AS id")

    def labels():
        tables = json.loads(icelens(front, "scan", "--json").stdout)["tables"]
        return {table["table_name"]: table["health_status"] for table in tables if t.database in table["database"]}

    assert labels() == {"t": "Warning", "odd name+é": "Healthy"}
    t.follow(json.loads(icelens(front, "recommend", f"{t.database}.t", "--json").stdout))
    assert labels() == {"t": "Healthy", "odd name+é": "Healthy"}
    t.check_status()


@pytest.mark.parametrize("missing", sorted(DOCUMENTED_GRANTS))
def test_each_documented_grant_is_needed(rest_table, front, missing):
    rest_table.create()
    front.grants.remove(missing)
    done = icelens(front, "scan", "--fail-on=critical")
    assert done.returncode
    assert "403" in done.stdout + done.stderr
