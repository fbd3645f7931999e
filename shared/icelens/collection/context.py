"""What collection works with."""

from dataclasses import dataclass

from icelens.lake.catalogs.base import Pointer
from icelens.lake.catalogs.config import Catalogs, open_catalogs
from icelens.models.base import Model
from icelens.names import TableName
from icelens.settings import Settings
from icelens.store.database import Database

# Three attempts, one delivery to record their silent deaths, and one spare for a throttled delivery.
MAX_ATTEMPTS = 3
MAX_DELIVERIES = 5


@dataclass(frozen=True)
class Collector:
    settings: Settings
    database: Database
    catalogs: Catalogs

    @property
    def catalog_label(self) -> str:
        name = self.settings.discovery_catalog or self.settings.catalog or "default"
        return f"{name.lower()} ({self.catalogs.discovery.source})"

    @classmethod
    def from_settings(cls, settings: Settings) -> "Collector":
        return cls(settings, Database.from_settings(settings), open_catalogs(settings))


class Job(Model):
    """One table in one cycle: the body of a queue message."""

    cycle_id: int
    namespace: tuple[str, ...]
    table_name: str
    pointer: Pointer | None = None

    @property
    def table(self) -> TableName:
        return TableName(self.namespace, self.table_name)
