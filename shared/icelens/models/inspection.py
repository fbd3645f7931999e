"""What a caller asks about a table, and all the answers that follow from one reading of it."""

from datetime import datetime
from typing import NamedTuple

from icelens.models.base import Model
from icelens.models.health import TableHealth
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName


class AdviceOptions(NamedTuple):
    """What a caller may ask of a recommendation. Status, health and storage are the same whatever it asks."""

    engine: EngineName | None = None  # in place of the table's own
    max_bytes: int | None = None  # the most that the statements may rewrite


NO_OPTIONS = AdviceOptions()


class Needs(NamedTuple):
    """What a caller will show of a table."""

    storage_accounting: bool = False
    audit: bool = False
    allows_accounting: bool = True  # even without `accounts`, where only they tell whether an expiry is blocked
    checks_location: bool = True
    looks_for_neighbours: bool = True
    needs_neighbours: bool = False  # even where nothing would be deleted
    prints_statements: bool = False
    prints_bytes: bool = False
    options: AdviceOptions = NO_OPTIONS
    as_of: datetime | None = None


STATUS_ONLY = Needs(allows_accounting=False, checks_location=False, looks_for_neighbours=False)


class Inspection(Model):
    status: TableStatus
    health: TableHealth
    recommendation: Recommendation
    storage: TableStorage  # from the last accounting and audit, set against this reading
    owner: str | None
