"""Spark SQL for the recommended actions."""

import re
from collections.abc import Collection

from icelens.models.maintenance import Action, Plan, Statement
from icelens.names import TableName

# Rewrites go first: expiry can then drop the snapshots that they replace, and the advice does not return.
RUN_ORDER = (
    Action.REWRITE_DATA_FILES,
    Action.REWRITE_POSITION_DELETE_FILES,
    Action.REWRITE_MANIFESTS,
    Action.EXPIRE_SNAPSHOTS,
    Action.REMOVE_ORPHAN_FILES,
)


def write_statements(
    catalog: str, table: TableName, actions: Collection[Action], plan: Plan, caveat: str
) -> list[Statement]:
    # With the catalog in front, a database that shares a catalog's name is not taken for that catalog.
    identifier = ".".join(map(_quote_name, (catalog, *table.namespace, table.name)))
    statements = []
    for action in RUN_ORDER:
        if action in actions:
            arguments = ",\n  ".join([f"table => {_quote_text(identifier)}", *_arguments(action, plan)])
            comment = f" /* {caveat} */" if caveat and action is Action.EXPIRE_SNAPSHOTS else ""
            sql = f"CALL {_quote_name(catalog)}.system.{action}({comment}\n  {arguments}\n)"
            statements.append(Statement(action=action, sql=sql))
    return statements


def _arguments(action: Action, plan: Plan) -> list[str]:
    if action is Action.REWRITE_DATA_FILES:
        pairs = ",\n".join(f"    '{name}', '{value}'" for name, value in plan.rewrite_data_files.options.items())
        return [f"options => map(\n{pairs}\n  )"]
    expiry = plan.expire_snapshots
    if action is Action.EXPIRE_SNAPSHOTS and expiry.older_than:
        # The offset keeps the session's time zone from moving the cutoff.
        older_than = expiry.older_than.isoformat(sep=" ", timespec="milliseconds")
        return [f"older_than => TIMESTAMP '{older_than}'", f"retain_last => {expiry.retain_last}"]
    return ["dry_run => true"] if action is Action.REMOVE_ORPHAN_FILES else []


def _quote_name(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def _quote_text(text: str) -> str:
    """Besides quotes, escape what Spark acts on inside strings: ${variables}, and ; in its shell."""
    return "'" + re.sub(r"""['"\\$;\x00-\x1f]""", lambda match: f"\\u{ord(match[0]):04x}", text) + "'"
