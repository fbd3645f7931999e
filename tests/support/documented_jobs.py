"""The examples of docs/scheduling.md, as a team would paste them."""

import re
from contextlib import suppress
from pathlib import Path

from icelens_client.maintenance import MaintenanceError

_PAGE = Path(__file__).parents[2] / "docs" / "scheduling.md"
REHEARSAL, SPARK_JOB, TRINO, ATHENA, DAG = re.findall(r"```python\n(.*?)```", _PAGE.read_text(), re.DOTALL)


def run_example(example, **names):
    """Returns the names that it defines."""
    exec(example, names)
    return names


def run_spark_job(url, spark, max_bytes):
    """Returns the job's results on another budget, whether or not a table failed."""
    names = {"spark": spark, "API_URL": url}
    with suppress(MaintenanceError):
        exec(SPARK_JOB.replace("2 * 2**40", str(max_bytes)), names)
    return names["results"]
