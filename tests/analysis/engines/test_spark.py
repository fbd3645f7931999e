import re

import pytest

from icelens.clock import utc_now
from icelens.names import CatalogNames, TableName
from tests.support.lake import files, spread


def test_statements_run_rewrites_first_and_keep_names_as_names(table):
    table.append(files(5)).set({"icelens.writer_state_days": "0"})
    around = {"name": TableName(("a.b", "c"), "x`'); DROP $t\\"), "catalog": CatalogNames("my-lake")}
    advice = table.advice(now=utc_now().replace(2090, 1, 6, 12, 0, 0, 0), around=around)
    compact, expire, orphans = (statement.sql for statement in advice.statements)
    assert compact.startswith("CALL `my-lake`.system.rewrite_data_files(")
    assert r"table => '`my-lake`.`a.b`.`c`.`x``\u0027)\u003b DROP \u0024t\u005c`'," in compact
    assert "'target-file-size-bytes', '536870912'" in compact
    assert "older_than => TIMESTAMP '2090-01-01 12:00:00.000+00:00'\n" in expire
    assert "dry_run => true" in orphans


@pytest.mark.parametrize("name", [TableName(("db",), "t${env}"), TableName(("${db}",), "t")])
def test_a_name_with_a_variable_gets_no_sql_at_all(table, name):
    advice = table.append(spread(1000) + files(100)).advice(around={"name": name})
    assert advice.statements == []
    assert [remedy.sql for remedy in advice.remedies] == [None, None]
    assert "variable" in advice.summary


def test_a_sort_column_with_a_variable_gets_no_compaction(table):
    table.add_column("${x}", "int").append(files(5)).set({"icelens.sort_order": "`${x}`"})
    assert "variable" in table.advice().plan.rewrite_data_files.reason


def test_a_remedy_cannot_hide_a_second_statement(table):
    around = {"name": TableName(("db",), "t; DROP TABLE u")}
    assert table.append(spread(1000)).remedy("over_partitioned", around=around).sql is None


def test_each_argument_says_which_release_it_needs(table, aws):
    table.append(files(5)).save({"format-version": 3, "location": "s3a://lakehouse/t"}).set(
        {"icelens.owns_external_files": True}
    )
    assert "prefix_listing" not in table.sql("remove_orphan_files")
    assert "prefix_listing => true" in table.sql("remove_orphan_files", iceberg_release="1.10")
    assert re.findall(r"(1\.\d+) for ([\w-]+)", " ".join(table.advice().caveats)) == [("1.10", "keeping")] * 2


def test_a_local_table_is_listed_by_hadoop(table):
    assert "prefix_listing" not in table.append(files(5)).sql("remove_orphan_files")
