"""The interface that each query engine implements: what it can do to a table, and how it writes the SQL.

Code outside this folder goes through an `Engine`, and never tests which engine it has.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from icelens.analysis.engines.changes import Change
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.planning.candidates import RewriteCandidates
from icelens.analysis.planning.deletes import FileSelection
from icelens.analysis.policy.properties import TableProperties
from icelens.analysis.retention.expiry import ExpiryMethod
from icelens.analysis.table import Table
from icelens.clock import from_millis
from icelens.models.maintenance import Action, Plan
from icelens.names import EngineName

# The advice for work that the table's engine cannot do.
_HOW_TO_CHOOSE = "name it in --engine, or in the table property icelens.engine."
USE_SPARK = f"Use Spark instead: {_HOW_TO_CHOOSE}"
USE_TRINO = f"Use Trino instead: {_HOW_TO_CHOOSE}"
USE_SPARK_OR_TRINO = f"Use Spark or Trino instead: {_HOW_TO_CHOOSE}"
OR_USE_SPARK = f"Otherwise use Spark: {_HOW_TO_CHOOSE}"
_ONLY_SPARK_HAS_A_CUTOFF = (
    "it takes effect only in Spark, whose statement has a fixed cutoff and so is safe to run late. Name Spark in "
    "--engine or in the table property icelens.engine, or delete the orphans by hand with icelens recommend --audit "
    "--remedies"
)


class Sql(NamedTuple):
    """One SQL statement, and what the user should know before running it."""

    text: str
    caveat: str | None = None
    is_dry_run: bool = False  # it only lists files


class EngineCompaction(NamedTuple):
    """What an engine's compaction statements would do if they ran now."""

    batch: RewriteBatch  # the partitions and files that they rewrite
    commit_count: int  # the most snapshots that they add
    is_exact: bool = False  # whether the batch has exactly the files that the engine will select, or is an estimate
    options: Mapping[str, str] = {}  # the options of Spark's rewrite_data_files
    sort_order: str | None = None  # that procedure's sort_order argument
    caveats: Sequence[str] = ()
    keeps_delete_files: bool = False  # whether delete files stay in the table after their deletes are applied
    extra_bytes: int = 0  # rewritten in addition to the batch's, by Trino's extra statement that applies deletes
    why_no_gain: str | None = None  # set if the engine would not select the files that need a rewrite
    why_no_filter: str | None = None  # set if one statement cannot take all partitions. Shown only for an empty batch


class Engine(NamedTuple):
    """A query engine's limits, and the functions that plan its compactions and write its SQL."""

    name: EngineName
    sql_dialect: str  # sqlglot's name for the engine's SQL
    expiry: ExpiryMethod  # how it expires snapshots
    min_orphan_age_ms: int  # orphan removal leaves younger files alone
    # Why the engine cannot run an action on a table, or None if it can. Such a reason lasts until a person changes the
    # table, the engine or its release.
    why_unable: Callable[[Table, Action], str | None]
    # All that a compaction could rewrite, split into the partition ranges that the engine's filters can select.
    compaction_candidates: Callable[[Table], RewriteCandidates]
    # Chooses what to compact now. The flag says whether file sizes or deletes make a compaction worth running.
    plan_compaction: Callable[[Table, bool], EngineCompaction]
    write_action: Callable[[Table, Action, Plan, RewriteBatch], list[Sql]]  # an action's statements, in order
    write_change: Callable[[Table, Change], str | None]  # the SQL of a one-off change, or None if it has none
    # The rule by which its compaction selects files, if that differs from Spark's. When a table is read, such an
    # engine's compaction is predicted separately, and stored in `Plans.optimizations` under the engine's name.
    file_selection: Callable[[TableProperties], FileSelection] | None = None
    # A change to the table that would remove the reason that `why_unable` gives.
    enabling_change: Callable[[Table, Action], Change | None] = lambda table, action: None
    # Why its expiry is unsafe at the moment, although it is able to expire the table.
    why_expiry_must_wait: Callable[[Table], str | None] = lambda table: None
    write_fast_forward: Callable[[Table, str], Sql] | None = None  # fast-forwards a branch to main, if the engine can
    expiry_name: str = "expire_snapshots"  # what messages call its expiry statement
    expiry_caveats: Sequence[str] = ()  # shown with every expiry
    why_no_orphan_dry_run: str | None = None  # set if it cannot list orphan files without deleting them
    # A clause that says why a scheduler may not have it delete orphans. That takes a statement with a fixed cutoff.
    why_no_scheduled_orphan_deletion: Callable[[Table], str | None] = lambda table: _ONLY_SPARK_HAS_A_CUTOFF
    sorts_across_files: bool = False  # whether it sorts a partition as a whole, and not only the rows of each file
    splits_large_files: bool = False
    uses_iceberg_release_setting: bool = False  # whether ICELENS_ICEBERG_RELEASE describes its Iceberg library


def timestamp_literal(millis: int) -> str:
    """A time as an SQL literal. It has an explicit UTC offset, so that the session's time zone cannot shift it."""
    return f"TIMESTAMP '{from_millis(millis).isoformat(sep=' ', timespec='milliseconds')}'"
