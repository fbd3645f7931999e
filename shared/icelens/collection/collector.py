"""What collection works with."""

from dataclasses import dataclass
from functools import cached_property

from icelens.collection.fingerprint import InputFingerprint
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.catalogs.watched import UNKNOWN_SOURCE
from icelens.names import same_catalog
from icelens.settings import Settings
from icelens.store.database import Database
from icelens.store.read.fleet import owning_catalog


@dataclass(frozen=True)
class Collector:
    settings: Settings
    database: Database
    catalogs: Catalogs

    @classmethod
    def from_settings(cls, settings: Settings) -> "Collector":
        catalogs = open_catalogs(settings)
        return cls(settings, Database.from_settings(settings), catalogs)

    @cached_property
    def input_fingerprint(self) -> InputFingerprint:
        return InputFingerprint(self.settings, [catalog.names for catalog in self.catalogs])

    def check_ownership(self) -> None:
        """Refuse the store of another catalog, whose tables a listing would mark as dropped."""
        with self.database.transaction() as tx:
            owner = owning_catalog(tx)
        if owner is None or self.catalogs.main.source == UNKNOWN_SOURCE or self.catalogs.has_label(owner):
            return
        if same_catalog(owner.rpartition(" (")[0], self.settings.replaces_catalog or ""):
            return
        raise ConfigurationError(
            f"this store holds catalog {owner}, not {self.catalogs.main.label}: use another --data-dir or "
            f"ICELENS_DATABASE_URL, or set ICELENS_REPLACES_CATALOG={owner.rpartition(' (')[0]} to take it over"
        )
