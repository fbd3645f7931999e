"""One reading of a table, with everything that follows from it."""

from icelens.models.base import Model
from icelens.models.health import TableHealth
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus


class Inspection(Model):
    status: TableStatus
    health: TableHealth
    recommendation: Recommendation
