"""The five maintenance actions, one in each file, named after Iceberg's Spark procedures.

Each file has a `propose` function, which says what the action would do to a table and whether that is worth it.
"""

from icelens.analysis.advice.actions import (
    expire_snapshots,
    remove_orphan_files,
    rewrite_data_files,
    rewrite_manifests,
    rewrite_position_delete_files,
)
from icelens.models.maintenance import Action

# The actions in the order to run them. Rewrites go first, so that the expiry can drop the snapshots that they replace.
ACTIONS = (
    (Action.REWRITE_DATA_FILES, rewrite_data_files.propose),
    (Action.REWRITE_POSITION_DELETE_FILES, rewrite_position_delete_files.propose),
    (Action.REWRITE_MANIFESTS, rewrite_manifests.propose),
    (Action.EXPIRE_SNAPSHOTS, expire_snapshots.propose),
    (Action.REMOVE_ORPHAN_FILES, remove_orphan_files.propose),
)
