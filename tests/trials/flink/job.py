"""Runs NumberedJob.java in a real Flink, and knows which rows it must have written."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.trials.support.java import java_of_at_least, running_java
from tests.trials.support.maven import jars
from tests.trials.support.rest_catalog import HADOOP

COLUMNS = "id bigint, n bigint, secret string, p int"
_RELEASES = {"1.20": "1.20.1", "2.1": "2.1.0"}
_MODULES = (
    *("clients", "streaming-java", "table-runtime", "table-api-java-bridge"),
    *("connector-base", "connector-datagen", "metrics-dropwizard"),
)
_LOOPBACK = ("rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host", "taskmanager.host")


@contextmanager
def running_flink(engine, folder):
    """Yields the compiled class of the job."""
    modules = [f"org.apache.flink:flink-{module}:{_RELEASES[engine.flink]}" for module in _MODULES]
    classpath = jars(f"org.apache.iceberg:iceberg-flink-runtime-{engine.flink}:{engine.iceberg}", *modules, *HADOOP)
    javac = java_of_at_least(17).with_name("javac")
    source = Path(__file__).with_name("NumberedJob.java")
    subprocess.run([javac, "-cp", os.pathsep.join(map(str, classpath)), "-d", folder, source], check=True)
    with running_java([folder, *classpath], folder) as java:
        yield java.jvm.NumberedJob


def rows_after(mode, last_number):
    """The ids and numbers of the table's rows, once the job has committed every change up to this one."""
    rows = {}
    for number in range(last_number + 1):
        if mode == "upsert" and number % 2 == 1:
            rows[number // 4 * 2] = number
        elif mode == "changelog" and number % 3 == 2:
            rows.pop(number // 3, None)
        else:
            rows[number] = number
    return sorted(rows.items())


class Job:
    def __init__(self, job_class, t, mode, sink, folder):
        self._class = job_class
        self._t = t
        self._mode = mode
        self._sink = sink
        self._folder = folder

    @contextmanager
    def running(self):
        """Restores the job from its last checkpoint, if it has one. At the end it is cancelled, as if it had failed."""
        settings = dict.fromkeys(_LOOPBACK, "127.0.0.1") | {
            "execution.checkpointing.interval": "500ms",
            "execution.checkpointing.dir": self._folder.as_uri(),
            "execution.checkpointing.externalized-checkpoint-retention": "RETAIN_ON_CANCELLATION",
            "restart-strategy.type": "none",
        }
        if checkpoints := list(self._folder.glob("*/chk-*/_metadata")):
            settings["execution.state-recovery.path"] = max(checkpoints, key=os.path.getmtime).parent.as_uri()
        self._client = self._class.start(settings, self._t.url, f"{self._t.database}.t", self._mode, self._sink)
        self._result = self._client.getJobExecutionResult()
        try:
            yield self
        finally:
            if not self._result.isDone():
                self._client.cancel().get()
            while not self._result.isDone():
                time.sleep(0.1)

    def wait_for_commits(self, count):
        """Raises the job's own error if it fails."""
        table = self._t.java()
        wanted = table.operations().current().lastSequenceNumber() + count
        gives_up_at = time.monotonic() + 120
        while table.operations().refresh().lastSequenceNumber() < wanted:
            if self._result.isDone():
                self._result.get()
            assert time.monotonic() < gives_up_at, "the job does not commit"
            time.sleep(0.1)

    def check_rows(self):
        """No row may be lost or doubled. Returns the number of the last row."""
        rows = sorted(map(tuple, self._t.sql(f"SELECT id, n FROM {self._t}")))
        last_number = max(number for _, number in rows)
        # The last change may have been a delete, which leaves no number.
        assert rows in (rows_after(self._mode, last_number), rows_after(self._mode, last_number + 1))
        return last_number
