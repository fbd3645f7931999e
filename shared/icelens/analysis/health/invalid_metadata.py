"""The `invalid_metadata` health check: Iceberg's Java library refuses to load the table, or to plan a query of it."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.safety.ownership import HOW_TO_UNREGISTER
from icelens.analysis.table import Table
from icelens.models.base import Evidence
from icelens.text import counted


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report the faults of the metadata file, and deletion vectors that name the same data file."""
    faults = table.metadata.faults
    vector_count = table.counts.files.duplicate_deletion_vector_count
    sentences = []
    if faults:
        sentences.append(f"Spark, Flink and Trino refuse the table's metadata file, because {'; '.join(faults)}.")
    if vector_count:
        sentences.append(
            f"The table has {counted(vector_count, 'deletion vector')} for a data file that already has one, so "
            "queries fail in Spark, Flink and Trino."
        )
    if not sentences:
        return None
    evidence: Evidence = {
        "faults": list(faults),
        "duplicate_deletion_vector_count": vector_count,
        "previous_metadata_location": table.metadata.previous_metadata_location,
        "threshold_count": 1,
    }
    return Finding(" ".join(sentences), evidence, is_critical=True)


def fix(table: Table) -> Fix:
    sentences = []
    if table.metadata.faults:
        sentences.append(_how_to_replace_the_metadata_file(table.metadata.previous_metadata_location))
    if table.counts.files.duplicate_deletion_vector_count:
        sentences.append(
            "Query the table's entries metadata table for each referenced_data_file that is live twice, and the "
            "snapshot that added its second vector. Roll back to that snapshot's parent. A rollback discards that "
            "commit and all later ones, so you must repeat their changes. Do not just remove one of the vectors, as "
            "its deleted rows may come back."
        )
    sentences.append("Correct or upgrade the writer that caused this, or its next commit may do the same.")
    return Fix(" ".join(sentences))


def _how_to_replace_the_metadata_file(previous_location: str | None) -> str:
    text = (
        "Stop the table's writers, and copy its metadata file under the next version's name. Correct the copy, and "
        "check it by giving its path to icelens health. Then drop the table without purging. "
        f"{HOW_TO_UNREGISTER} Register it again from the copy, which keeps every commit."
    )
    if previous_location:
        text += (
            " You can instead register the newest earlier file that passes that check, which discards every later "
            f"commit. Start with {previous_location}."
        )
    return text


CHECK = Check(
    code="invalid_metadata",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    why_it_matters="Every engine that uses Iceberg's Java library fails to load or to query the table, though the "
    "writer that caused it may go on working.",
    when_raised="The issue is critical when the metadata file breaks a rule of that library. For example, the default "
    "sort order or partition spec names a dropped column, a snapshot is past the last sequence number, a log's times "
    "run backwards by over a minute, or a required field is missing. It is also critical when two live deletion "
    "vectors name one data file. A type or a transform that IceLens does not know is no fault.",
    what_to_do="Register the table again from a corrected copy of its metadata file, or from an earlier one. For "
    "deletion vectors, roll back to before the second one. Until then IceLens gives no SQL for the table.",
)
