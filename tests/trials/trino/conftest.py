import re

import pytest
import trino

from tests.trials.support.engine import ENGINE
from tests.trials.support.trino_server import running_trino
from tests.trials.support.trino_table import TrinoTable


@pytest.fixture(scope="session")
def trino_url(tmp_path_factory):
    with running_trino(ENGINE.trino, tmp_path_factory.mktemp("trino")) as url:
        yield url


@pytest.fixture(scope="session")
def trino_sql(trino_url):
    """Runs one statement, and returns its rows."""
    cursor = trino.dbapi.connect(trino_url, user="trial").cursor()
    return lambda statement: cursor.execute(statement).fetchall()


@pytest.fixture
def t(spark, engine, warehouse, trino_sql, request):
    return TrinoTable(spark, engine, warehouse, re.sub(r"\W", "_", request.node.name), trino_sql)
