import json

from tests.support.commands import icelens
from tests.support.lake import ranged

SECRET = 8_675_309


def test_the_routes_and_the_commands_agree_and_show_no_bound(fleet):
    table = fleet.table("db.t").add_column("c", "long").append([ranged(-SECRET, SECRET) for _ in range(3)])
    fleet.configure(api_explain=True)
    for route, arguments in (("columns", ["columns"]), ("explain?where=c%3D1", ["explain", "--where", "c=1"])):
        served = fleet.get(f"/tables/db/t/{route}")
        printed = json.loads(icelens(*arguments, table.metadata_location, "--json").stdout)
        assert served | {"collected_at": None} == printed | {"collected_at": None}
        assert str(SECRET) not in json.dumps(served) + icelens(*arguments, table.metadata_location).stdout
    assert served["findings"][0]["code"] == "overlap"


def test_explain_is_off_until_it_is_asked_for(fleet):
    fleet.table("db.t")
    reply = fleet.api.get("/tables/db/t/explain?where=TRUE")
    assert reply.status_code == 403
    assert "api.explain" in reply.json()["detail"]


def test_mistakes_are_the_callers(fleet):
    fleet.table("db.t")
    fleet.configure(api_explain=True)
    assert fleet.api.get("/tables/db/t/explain?where=q=1").json() == {
        "detail": "invalid where: the table has no column q"
    }
    assert fleet.api.get("/tables/db/t/explain").status_code == 400
    assert fleet.api.get("/tables/db/other/columns").status_code == 404
