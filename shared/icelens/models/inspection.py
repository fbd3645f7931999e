"""One reading of a table, with everything that follows from it."""

from icelens.models.base import Model
from icelens.models.health import TableHealth
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage


class Inspection(Model):
    status: TableStatus
    health: TableHealth
    recommendation: Recommendation
    storage: TableStorage  # from the last accounting and audit, set against this reading
    owner: str | None
