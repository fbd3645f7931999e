"""What an engine is made of. Everything outside this folder asks an `Engine`, and never tests which one it is."""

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


class Sql(NamedTuple):
    text: str
    caveat: str | None = None


class EngineCompaction(NamedTuple):
    """What an engine's statements for a compaction would do now."""

    slice: RewriteBatch
    commit_count: int  # at most
    is_exact: bool = False
    options: Mapping[str, str] = {}
    sort_order: str | None = None
    caveats: Sequence[str] = ()
    keeps_delete_files: bool = False  # it applies the deletes, but their files stay in the table
    extra_bytes: int = 0  # that it rewrites beyond the slice's
    why_useless: str | None = None  # it would not select the files that need a rewrite
    why_undivided: str | None = None  # no statement of the engine's can take only some of the partitions


class Engine(NamedTuple):
    name: EngineName
    sql_dialect: str  # as sqlglot calls it
    expiry: ExpiryMethod
    min_orphan_age_ms: int
    why_unable: Callable[[Table, Action], str | None]  # until a person changes the table, the engine or its release
    divide: Callable[[Table], RewriteCandidates]  # a compaction, into the parts that its filters can name
    plan_compaction: Callable[[Table, bool], EngineCompaction]  # takes whether merging the files is worth it
    write_action: Callable[[Table, Action, Plan, RewriteBatch], list[Sql]]
    write_change: Callable[[Table, Change], str | None]
    # How it selects files, if that is not as Spark does. The facts then have its plan, under its name.
    file_selection: Callable[[TableProperties], FileSelection] | None = None
    # What a person can change, so that the engine becomes able to run an action.
    enabling_change: Callable[[Table, Action], Change | None] = lambda table, action: None
    why_expiry_must_wait: Callable[[Table], str | None] = lambda table: None
    write_fast_forward: Callable[[Table, str], Sql] | None = None  # of a branch, to main
    expiry_name: str = "expire_snapshots"
    expiry_caveats: Sequence[str] = ()
    why_no_orphan_dry_run: str | None = None
    sorts_across_files: bool = False  # across a partition's files, and not only within each
    splits_large_files: bool = False
    uses_iceberg_release_setting: bool = False  # ICELENS_ICEBERG_RELEASE describes its library


def timestamp_literal(millis: int) -> str:
    """The offset keeps the session's time zone from moving it."""
    return f"TIMESTAMP '{from_millis(millis).isoformat(sep=' ', timespec='milliseconds')}'"
