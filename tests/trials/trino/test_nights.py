"""The documented `run_sql` for Trino, on a real Trino, and a fleet that Spark and Trino maintain together."""

from contextlib import ExitStack

import pytest
import trino

from icelens_client.maintenance import run_maintenance
from icelens_client.signing import signed_client
from tests.support.documented_jobs import TRINO, run_example
from tests.trials.spark.test_nights import BUDGET, run_nights
from tests.trials.support.trino_table import TrinoTable


@pytest.fixture
def example(trino_url):
    return run_example(TRINO, TRINO_URL=trino_url)


def test_a_session_lasts_until_a_statement_fails(example):
    def run_time_limit():
        return example["session"]().execute("SHOW SESSION LIKE 'query_max_run_time'").fetchall()[0][1]

    example["run_sql"]("SET SESSION query_max_run_time = '7h'")
    assert run_time_limit() == "7h"
    rows = "UNNEST(sequence(1, 1000)) a (x), UNNEST(sequence(1, 1000)) b (y)"
    with pytest.raises(trino.exceptions.TrinoUserError, match="on its last row"):
        example["run_sql"](f"SELECT if(x + y = 2000, fail('on its last row'), x) FROM {rows}")
    assert run_time_limit() != "7h"


def test_fourteen_nights(t, fleet, example):
    def run_trino_job(url, tables):
        with ExitStack() as loans:
            for table in tables:
                in_trino = TrinoTable(t.spark, t.engine, t.warehouse, t.database, t.trino, table.name)
                loans.enter_context(in_trino.lent_to_trino())
            return run_maintenance(signed_client(url), example["run_sql"], engine="trino", max_bytes=BUDGET)

    run_nights(t, fleet, run_trino_job)
