"""Recognises which engine and job wrote a snapshot, from the keys that engines leave in its summary."""

import re
from typing import NamedTuple

from icelens.iceberg.metadata import Summary
from icelens.text import printable

# The summary keys that show a commit by Spark, Trino or Dremio. These engines write a commit's files themselves, under
# new names, as opposed to registering files that already exist.
BATCH_WRITER_KEYS = ("spark.app.id", "trino_query_id", "dremio-job-id")

# The Kafka connector's releases from before it joined Iceberg have `control.` in the key.
_KAFKA_OFFSETS = re.compile(r"kafka\.connect\.(?:control\.)?offsets\.")
_NAMED_ENGINES = ("flink", "kafka-connect", "trino", "hive")  # the values of `engine-name` that are taken as they are
_MAX_NAME_LENGTH = 200


class Committer(NamedTuple):
    """Who made a commit, as far as its summary shows. The texts are cut short and printable."""

    engine: str
    user: str | None
    job: str | None  # its name, or else the id of the run or the query
    app_id: str | None  # of a Spark application

    def describe(self) -> str:
        """The writer in words, such as `Spark job nightly (application_17)` or `ann in Trino job 2027_ab1`."""
        text = "an unknown writer" if self.engine == "unknown" else engine_title(self.engine)
        if self.job:
            text += f" job {self.job}"
        if self.app_id and self.app_id != self.job:
            text += f" ({self.app_id})"
        return f"{self.user} in {text}" if self.user else text


def engine_title(engine: str) -> str:
    """An engine's name for a message, such as "Kafka Connect"."""
    return engine.replace("-", " ").title()


def read_committer(summary: Summary) -> Committer:
    writer = recognise_writer(summary)
    app_id = summary.get("spark.app.id") or summary.get("app-id") if writer.engine == "spark" else None
    texts = (summary.get("trino_user"), writer.job, app_id)
    return Committer(writer.engine, *(printable(str(text)[:_MAX_NAME_LENGTH]) if text else None for text in texts))


class RecognisedWriter(NamedTuple):
    """The engine and the job that committed a snapshot, as far as its summary shows them."""

    engine: str
    is_streaming: bool  # whether it keeps its progress in the summaries of its own snapshots
    job: object  # identifies one run, such as a Trino query id, or a Flink job id, which changes at each restore
    series: object  # what all the runs of one job have in common, such as a Flink operator id or a Spark app name


def recognise_writer(summary: Summary) -> RecognisedWriter:
    """Identifies the writer of a snapshot. The engine is "unknown" if the summary has no key that shows it.

    Each engine's own keys are tried before `engine-name`, because that has one value for a whole JVM, whichever
    engine in it commits.
    """
    operation = summary.get("operation")
    job = summary.get("flink.job-id")
    if operator := summary.get("flink.operator-id") or job:  # early releases record only the job
        return RecognisedWriter("flink", True, job, operator)
    if query := summary.get("spark.sql.streaming.queryId"):
        return RecognisedWriter("spark", True, query, query)
    if _KAFKA_OFFSETS.search("".join(summary)):  # the keys are joined so that one search covers them all
        # The key, not its value, names the control topic and the consumer group.
        groups = " ".join(sorted(key[found.end() :] for key in summary if (found := _KAFKA_OFFSETS.search(key))))
        return RecognisedWriter("kafka-connect", True, groups, groups)
    if query := summary.get("trino_query_id"):
        return RecognisedWriter("trino", False, query, ("trino", summary.get("trino_user"), operation))
    if job := summary.get("dremio-job-id"):
        return RecognisedWriter("dremio", False, job, ("dremio", operation))
    engine = summary.get("engine-name")
    name = summary.get("app-name")
    if "spark.app.id" in summary or engine == "spark":
        app_id = summary.get("spark.app.id") or summary.get("app-id")
        return RecognisedWriter("spark", False, name or app_id, name or operation)
    return RecognisedWriter(str(engine) if engine in _NAMED_ENGINES else "unknown", False, None, engine)
