"""Records a change of kind `schema` when a table's columns differ from those of its last collection."""

from msgspec import Raw

from icelens.analysis.history.schema_changes import (
    by_name,
    can_break_queries,
    columns_of,
    compare_columns,
    describe_changes,
)
from icelens.analysis.policy.mutes import SCHEMA
from icelens.analysis.table import Table
from icelens.models.changes import ChangeKind
from icelens.store.database import Transaction
from icelens.store.write.changes import TableEvent, add_events
from icelens.store.write.schemas import replace_schema

_MAX_LISTED_CHANGES = 50  # ten events must fit in one call to EventBridge


def record_schema(tx: Transaction, table_id: int, table: Table, schema: bytes, is_recreated: bool) -> None:
    """Stores a table's schema, and records how it differs from the stored one, if there is one.

    It sends an alert unless columns were only added or widened, or `icelens.mute` has `schema`.
    """
    after = columns_of(Raw(schema))
    if not after:  # a schema that cannot be understood has not lost its columns
        return
    earlier = replace_schema(tx, table_id, schema)
    if earlier is None:
        return
    before = columns_of(Raw(earlier))
    changes = compare_columns(by_name(before), by_name(after)) if is_recreated else compare_columns(before, after)
    if not changes:
        return
    changes.sort(key=can_break_queries, reverse=True)
    alerts = can_break_queries(changes[0]) and not table.is_muted(SCHEMA)
    event = TableEvent(table_id, table.now if alerts else None)
    add_events(tx, ChangeKind.SCHEMA, [event], table.now, describe_changes(changes), changes[:_MAX_LISTED_CHANGES])
