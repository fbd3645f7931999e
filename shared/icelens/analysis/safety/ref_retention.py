"""The guards against a tag's or a branch's own retention, which overrides the cutoff that an expiry is given.

A *guard* withholds a maintenance action. Each function returns its reason for the user, or None if it does not apply.
"""

from icelens.analysis.policy.properties import (
    LOWER_WRITER_STATE_ADVICE,
    MAX_REF_AGE,
    POLICY_SNAPSHOT_AGE,
)
from icelens.analysis.retention.expiry import LATE_RUN_MS
from icelens.analysis.table import Table
from icelens.clock import DAY_MS
from icelens.text import listed, printable


def branch_undercuts_the_policy(table: Table, commit_count: int = 0) -> str | None:
    """Applies if a branch's own retention would expire a snapshot that `icepack.max_snapshot_age_days` keeps.

    The expiry is predicted twice: as if it ran now, and as if it ran a week from now. `commit_count` is how many
    rewrites are committed before it.
    """
    policy_age_ms = table.properties[POLICY_SNAPSHOT_AGE]
    if policy_age_ms is None or not _may_have_ref_retention(table):
        return None
    expiry = table.expiry
    snapshots = table.metadata.tree.snapshots
    for delay_ms in (0, LATE_RUN_MS):
        # Snapshots older than the statement's own cutoff are meant to go, so they do not count against the branch.
        since_ms = max(table.now_ms + delay_ms - policy_age_ms, expiry.safe_cutoff_ms)
        kept_by_policy = {index for index, snapshot in enumerate(snapshots) if snapshot.timestamp_ms >= since_ms}
        if not kept_by_policy <= expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms, delay_ms).retained:
            return (
                f"IceLens's setting {table.properties.with_source(POLICY_SNAPSHOT_AGE.key)} keeps snapshots for "
                f"{policy_age_ms / DAY_MS:g} days, but a branch's own retention would expire some "
                f"sooner.{_name_ref_retentions(table)} Raise max-snapshot-age-ms or max-ref-age-ms where it is "
                "shorter, or lower IceLens's setting."
            )
    return None


def branch_undercuts_protection(table: Table, commit_count: int = 0) -> str | None:
    """Applies if a branch's own retention would expire a protected snapshot.

    A snapshot is *protected* if a streaming job or an unpublished write still needs it. The statement's cutoff
    (`older_than`) cannot save it, as a branch's retention overrides that, and counts back from when the statement runs.
    """
    if not _may_have_ref_retention(table):
        return None
    expiry = table.expiry
    protection = expiry.protection
    late = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms, LATE_RUN_MS) if protection.ways_back else None
    if late and not protection.ways_back <= late.retained:
        return (
            "A branch's own retention overrides the expiry's cutoff, and could expire the snapshot from before a loss "
            f"of rows.{_name_ref_retentions(table)} If the loss was meant, mute the health issue rows_lost."
        )
    if protection.needed <= expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms).retained:
        return branch_undercuts_a_writer(table, commit_count)
    return _describe_undercut_protection(table)


def branch_undercuts_a_writer(table: Table, commit_count: int = 0) -> str | None:
    """Applies if the expiry would drop a streaming writer's branch or, run a week late, expire what a writer needs.

    This case of `branch_undercuts_protection` is listed separately to give it another health effect. It lasts for as
    long as the writer runs, so a person must act (`BLOCKED`), while the other cases end by themselves (`WAITING`).
    """
    if not _may_have_ref_retention(table):
        return None
    expiry = table.expiry
    protection = expiry.protection
    prompt = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms)
    late = expiry.after_rewrites(commit_count, expiry.safe_cutoff_ms, LATE_RUN_MS)
    drops_a_writers_branch = any(ref.name in protection.streaming_branches for ref in prompt.expired_refs)
    if drops_a_writers_branch or not protection.needed_by_writers <= late.retained:
        return _describe_undercut_protection(table)
    return None


def _describe_undercut_protection(table: Table) -> str:
    return (
        "A branch's own retention (max-snapshot-age-ms or max-ref-age-ms) overrides the expiry's cutoff, and could "
        "expire a protected snapshot, which a streaming job or an unpublished write still "
        f"needs.{_name_ref_retentions(table)} Lengthen or remove that retention. If that job or write is no longer "
        f"wanted, you can instead {LOWER_WRITER_STATE_ADVICE}."
    )


def _name_ref_retentions(table: Table) -> str:
    """A sentence, with a space in front, that names the refs and the property that set a maximum age. Or nothing."""
    places = [
        f"{ref.type} {printable(ref.name)}"
        for ref in table.metadata.tree.refs
        if ref.max_snapshot_age_ms is not None or ref.max_ref_age_ms is not None
    ]
    if table.properties.is_set(MAX_REF_AGE):
        places.insert(0, table.properties.with_source(MAX_REF_AGE.key))
    return f" Such a retention is set by {listed(places, 10)}." if places else ""


def _may_have_ref_retention(table: Table) -> bool:
    """Whether the table has a ref besides main, or main has a snapshot age of its own."""
    refs = table.metadata.tree.refs
    return len(refs) > 1 or any(ref.max_snapshot_age_ms is not None for ref in refs)
