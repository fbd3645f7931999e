"""Tells the user which rules keep a table's snapshots from being expired, and where each rule is set.

An expiry has one cutoff. It starts at the table's own retention, and these move it further back, in this order:

1. A longer retention in the property `icepack.max_snapshot_age_days`, which the code calls the *policy's*.
2. Time travel: a snapshot's age counts from when its rows stopped being current, and not from its commit.
3. Snapshots that must stay for another reason. The *protected* ones are those that a writer or a reader still needs,
   such as the last commit of a streaming writer.
4. A margin, for an engine that takes an age instead of a time, in case its statement runs long after it was
   printed, when that age would reach newer snapshots.

Branches and tags can keep snapshots from before the cutoff too.
"""

from collections.abc import Collection

from icelens.analysis.policy.properties import (
    POLICY_SNAPSHOT_AGE,
    WRITER_STATE,
)
from icelens.analysis.storage.retention_settings import min_count_setting, retention_setting
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.text import counted, duration, listed, printable


def describe_retention(table: Table) -> str:
    """Says for how long snapshots are kept, and how many at least."""
    period = table.expiry.period
    text = f"The retention is {_duration(period.age_ms)}, set by {retention_setting(table)}"
    if period.min_kept_count > 1:
        text += f", and at least {period.min_kept_count:,} snapshots, set by {min_count_setting(table)}"
    return f"{text}."


def describe_kept_past_retention(table: Table) -> list[str]:
    """A sentence for each rule that keeps snapshots which Iceberg's own retention would expire, with their number."""
    expiry = table.expiry
    period = expiry.period
    past_own_count = expiry.past_own_retention_count
    if past_own_count is None:
        return []
    sentences = []

    past_policy_count = past_own_count
    if period.age_ms != period.own_age_ms:
        past_policy_count = _count_expired(table, table.now_ms - period.age_ms)
    if past_own_count > past_policy_count:
        sentences.append(
            f"IceLens keeps {counted(past_own_count - past_policy_count, 'snapshot')} past the table's own retention "
            f"of {_duration(period.own_age_ms)}, because IceLens's setting "
            f"{table.properties.with_source(POLICY_SNAPSHOT_AGE.key)} asks for {_duration(period.age_ms)}."
        )
    method = table.engine.expiry
    if past_policy_count <= expiry.expired_count or not method.takes_a_cutoff:
        return sentences

    without_margin_count = _count_expired(table, expiry.safe_cutoff_ms) if method.margin_ms else expiry.expired_count
    if past_policy_count > without_margin_count:
        kept = counted(past_policy_count - without_margin_count, "snapshot")
        sentences.append(f"IceLens keeps {kept} from over {_duration(period.age_ms)} ago {_why_still_needed(table)}")
    if without_margin_count > expiry.expired_count:
        kept = counted(without_margin_count - expiry.expired_count, "snapshot")
        sentences.append(
            f"IceLens keeps {kept} for {_duration(method.margin_ms)} longer, so that {table.engine.name.title()}'s "
            "statement is still safe if it runs late."
        )
    return sentences


def describe_kept_by_refs(table: Table) -> list[str]:
    """A sentence that names the branches and tags which keep snapshots from before the cutoff, if any do."""
    keepers = []
    for ref, _ in table.expiry.outcome.kept_by_refs:
        if ref.name != MAIN_BRANCH:
            keepers.append(f"{ref.type} {ref.name}")
        elif ref.max_snapshot_age_ms is not None or ref.min_snapshots_to_keep is not None:
            keepers.append("the retention that is set on branch main")
    return [f"Older snapshots are kept by {listed(keepers)}."] if keepers else []


def is_cutoff_set_by_protection(table: Table) -> bool:
    """Whether the cutoff is held back by a snapshot that a writer or a reader still needs."""
    return _sets_the_cutoff(table, table.expiry.protection.needed)


def is_cutoff_set_by_a_way_back(table: Table) -> bool:
    """Whether the cutoff is held back by the snapshot from before a loss of rows."""
    return _sets_the_cutoff(table, table.expiry.protection.ways_back)


def _why_still_needed(table: Table) -> str:
    """The end of a sentence, which names the rule of steps 2 and 3 that moves the cutoff furthest back."""
    expiry = table.expiry
    if expiry.unprotected_outcome is expiry.outcome:  # step 3 did not move the cutoff
        return (
            "for time travel: it counts a snapshot's age from when its rows stopped being current, and not from its "
            "commit."
        )
    if is_cutoff_set_by_a_way_back(table):
        return f"so that a loss of rows can be undone. {_describe_oldest_protected(table)}"
    if is_cutoff_set_by_protection(table):
        setting = table.properties.with_source(WRITER_STATE.key)
        return f"because {setting} protects what writers and readers still need. {_describe_oldest_protected(table)}"
    min_count = expiry.period.min_kept_count
    if _sets_the_cutoff(table, table.metadata.tree.main_indexes()[:min_count]):
        return f"so that main has at least {counted(min_count, 'snapshot')}, as set by {min_count_setting(table)}."
    return (
        f"because {table.engine.name.title()} would otherwise delete files of a younger snapshot from before a CREATE "
        "OR REPLACE or a rollback."
    )


def _describe_oldest_protected(table: Table) -> str:
    """A sentence that names the oldest protected snapshot, and says who needs it."""
    snapshots = table.metadata.tree.snapshots
    protected = table.expiry.protection.snapshots
    if not protected:
        return "Here that is the history which a branch needs for its next fast-forward."
    index, reason = min(protected, key=lambda each: snapshots[each.index_in_tree].timestamp_ms)
    return f"The oldest protected snapshot is {snapshots[index].snapshot_id}: {printable(reason)}."


def _sets_the_cutoff(table: Table, indexes: Collection[int]) -> bool:
    """Whether the cutoff lies at one of these snapshots, which must all stay."""
    snapshots = table.metadata.tree.snapshots
    return any(snapshots[index].timestamp_ms == table.expiry.safe_cutoff_ms for index in indexes)


def _count_expired(table: Table, cutoff_ms: int) -> int:
    """How many snapshots an expiry with this cutoff would remove now."""
    return len(table.expiry.expired_by(table.expiry.after_rewrites(0, cutoff_ms)))


def _duration(millis: int) -> str:
    return duration(millis / HOUR_MS)
