"""The scheduler of docs/scheduling.md, as a team would paste it."""

import re
from pathlib import Path

from icelens_client import Client

_PAGE = Path(__file__).parents[2] / "docs" / "scheduling.md"
LOOP, SPARK_RUNNER, DAG = re.findall(r"```python\n(.*?)```", _PAGE.read_text(), re.DOTALL)


def documented_loop():
    names = {}
    exec(LOOP, names)
    return names["run_night"]


def client_of(fleet):
    return Client("http://testserver", raise_on_unexpected_status=True).set_httpx_client(fleet.api)
