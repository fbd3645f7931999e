"""What a caller asks for when it inspects a table, and the result of the inspection."""

from datetime import datetime
from typing import NamedTuple

from icelens.models.base import Model
from icelens.models.health import TableHealth
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName


class AdviceOptions(NamedTuple):
    """The caller's options for a recommendation. They do not affect status, health or storage."""

    engine: EngineName | None = None  # write SQL for this engine, in place of the table's own
    max_bytes: int | None = None  # the most bytes that the statements may rewrite


NO_OPTIONS = AdviceOptions()


class Needs(NamedTuple):
    """What a caller will show of a table, which decides how much has to be read."""

    storage_accounting: bool = False  # read every snapshot, to work out which files each keeps
    audit: bool = False  # list the table's folders, to find orphan files and missing files
    # Whether storage accounting may run, or an old audit be repeated, unasked, if an issue cannot be judged without it.
    allows_accounting: bool = True
    # Look in the table's location for a newer metadata file, or for another format's log, such as Delta Lake's.
    checks_location: bool = True
    looks_for_neighbours: bool = True  # may search for other tables whose files this one's maintenance could delete
    needs_neighbours: bool = False  # search for them even if nothing would be deleted
    prints_statements: bool = False  # the output has the SQL for a scheduler
    prints_bytes: bool = False  # the output says how many bytes can be freed, or has the SQL that frees them
    options: AdviceOptions = NO_OPTIONS
    as_of: datetime | None = None  # judge the table as if this were the current time. None means now


STATUS_ONLY = Needs(allows_accounting=False, checks_location=False, looks_for_neighbours=False)


class Inspection(Model):
    """A table's status, health, recommendation and storage, all from one read."""

    status: TableStatus
    health: TableHealth
    recommendation: Recommendation
    storage: TableStorage  # from the last storage accounting and audit, applied to the table as it is now
    owner: str | None
