"""Recognises which engine and job wrote a snapshot, from the keys that engines leave in its summary."""

import re
from typing import NamedTuple

from icelens.iceberg.metadata import Summary

# The summary keys of batch engines that write a commit's files themselves, under new names.
BATCH_WRITER_KEYS = ("spark.app.id", "trino_query_id", "dremio-job-id")

# The Kafka connector's releases from before it joined Iceberg have `control.` in the key.
_KAFKA_OFFSETS = re.compile(r"kafka\.connect\.(?:control\.)?offsets\.")
_NAMED_ENGINES = ("flink", "kafka-connect", "trino", "hive")


class RecognisedWriter(NamedTuple):
    """The engine and the job that committed a snapshot, as far as its summary shows them."""

    engine: str
    is_streaming: bool  # whether it keeps its progress in the summaries of its own snapshots
    job: object  # identifies one run: it changes with each run of a batch job, and each restore of a Flink job
    series: object  # what all the runs of one job have in common, by which they can be grouped


def recognise_writer(summary: Summary) -> RecognisedWriter:
    """Identifies the writer of a snapshot. The engine is "unknown" if the summary has no key that shows it.

    Each engine's own keys are tried before `engine-name`, because that has one value for a whole JVM.
    """
    operation = summary.get("operation")
    job = summary.get("flink.job-id")
    if operator := summary.get("flink.operator-id") or job:  # early releases record only the job
        return RecognisedWriter("flink", True, job, operator)
    if query := summary.get("spark.sql.streaming.queryId"):
        return RecognisedWriter("spark", True, query, query)
    if _KAFKA_OFFSETS.search("".join(summary)):  # one search, in place of one for each key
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
