import re

import pytest

from tests.trials.support.engine import ENGINE
from tests.trials.support.trino_server import running_trino
from tests.trials.support.trino_table import TrinoTable


@pytest.fixture(scope="session")
def trino_sql(tmp_path_factory):
    with running_trino(ENGINE.trino, tmp_path_factory.mktemp("trino")) as run:
        yield run


@pytest.fixture
def t(spark, engine, warehouse, trino_sql, request):
    return TrinoTable(spark, engine, warehouse, re.sub(r"\W", "_", request.node.name), trino_sql)
