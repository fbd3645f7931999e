from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.table_status_source import TableStatusSource, check_table_status_source

if TYPE_CHECKING:
    from ..models.collection_facts import CollectionFacts
    from ..models.derived_facts import DerivedFacts
    from ..models.file_facts import FileFacts
    from ..models.last_write import LastWrite
    from ..models.manifest_facts import ManifestFacts
    from ..models.partition_facts import PartitionFacts
    from ..models.snapshot_facts import SnapshotFacts
    from ..models.storage_facts import StorageFacts
    from ..models.table_identity import TableIdentity
    from ..models.writer import Writer


T = TypeVar("T", bound="TableStatus")


@_attrs_define
class TableStatus:
    """What a table looks like: its snapshots, files, manifests, partitions and writers.

    Attributes:
        table (TableIdentity): The table that a reply is about.
        collected_at (datetime.datetime):
        source (TableStatusSource):
        stale (bool): Whether the report is out of date, which means older than ICELENS_STALE_AFTER_SECONDS.
        collection (CollectionFacts): How complete and reliable the status's figures are.
        snapshot (SnapshotFacts): The number and the ages of the table's snapshots.
        files (FileFacts): The live data files and delete files of the main branch's current snapshot.
        derived (DerivedFacts): How the data files compare with the target size, and how the delete files apply to them.

            Each `_pct` is a percentage of the number of data files.
        manifests (ManifestFacts): The manifests of the current snapshot.

            `removable_manifest_count` is how many fewer there would be after `rewrite_manifests`.
        partitions (PartitionFacts): How the live files are spread over partitions.

            A partition is a spec id together with its values. Every field is null if the table was never partitioned.
        storage (StorageFacts): The table's metadata file, and the other tables that share its location.
        partition_spec (list[str] | None): The current partition spec, as Spark's DDL writes it.
        sort_order (list[str] | None): The current sort order, as Spark's DDL writes it.
        writers (list[Writer] | None): Up to 10 jobs that wrote to main in the week before its newest write.
        last_write (LastWrite | None): Null if the table's metadata does not date it.
        last_error (None | str): Why a collection failed after this status was collected, if one did.
    """

    table: TableIdentity
    collected_at: datetime.datetime
    source: TableStatusSource
    stale: bool
    collection: CollectionFacts
    snapshot: SnapshotFacts
    files: FileFacts
    derived: DerivedFacts
    manifests: ManifestFacts
    partitions: PartitionFacts
    storage: StorageFacts
    partition_spec: list[str] | None
    sort_order: list[str] | None
    writers: list[Writer] | None
    last_write: LastWrite | None
    last_error: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.last_write import LastWrite  # noqa: PLC0415

        table = self.table.to_dict()

        collected_at = self.collected_at.isoformat()

        source: str = self.source

        stale = self.stale

        collection = self.collection.to_dict()

        snapshot = self.snapshot.to_dict()

        files = self.files.to_dict()

        derived = self.derived.to_dict()

        manifests = self.manifests.to_dict()

        partitions = self.partitions.to_dict()

        storage = self.storage.to_dict()

        partition_spec: list[str] | None
        if isinstance(self.partition_spec, list):
            partition_spec = self.partition_spec

        else:
            partition_spec = self.partition_spec

        sort_order: list[str] | None
        if isinstance(self.sort_order, list):
            sort_order = self.sort_order

        else:
            sort_order = self.sort_order

        writers: list[dict[str, Any]] | None
        if isinstance(self.writers, list):
            writers = []
            for writers_type_0_item_data in self.writers:
                writers_type_0_item = writers_type_0_item_data.to_dict()
                writers.append(writers_type_0_item)

        else:
            writers = self.writers

        last_write: dict[str, Any] | None
        if isinstance(self.last_write, LastWrite):
            last_write = self.last_write.to_dict()
        else:
            last_write = self.last_write

        last_error: None | str
        last_error = self.last_error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "collected_at": collected_at,
                "source": source,
                "stale": stale,
                "collection": collection,
                "snapshot": snapshot,
                "files": files,
                "derived": derived,
                "manifests": manifests,
                "partitions": partitions,
                "storage": storage,
                "partition_spec": partition_spec,
                "sort_order": sort_order,
                "writers": writers,
                "last_write": last_write,
                "last_error": last_error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.collection_facts import CollectionFacts  # noqa: PLC0415
        from ..models.derived_facts import DerivedFacts  # noqa: PLC0415
        from ..models.file_facts import FileFacts  # noqa: PLC0415
        from ..models.last_write import LastWrite  # noqa: PLC0415
        from ..models.manifest_facts import ManifestFacts  # noqa: PLC0415
        from ..models.partition_facts import PartitionFacts  # noqa: PLC0415
        from ..models.snapshot_facts import SnapshotFacts  # noqa: PLC0415
        from ..models.storage_facts import StorageFacts  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415
        from ..models.writer import Writer  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

        collected_at = datetime.datetime.fromisoformat(d.pop("collected_at"))

        source = check_table_status_source(d.pop("source"))

        stale = d.pop("stale")

        collection = CollectionFacts.from_dict(d.pop("collection"))

        snapshot = SnapshotFacts.from_dict(d.pop("snapshot"))

        files = FileFacts.from_dict(d.pop("files"))

        derived = DerivedFacts.from_dict(d.pop("derived"))

        manifests = ManifestFacts.from_dict(d.pop("manifests"))

        partitions = PartitionFacts.from_dict(d.pop("partitions"))

        storage = StorageFacts.from_dict(d.pop("storage"))

        def _parse_partition_spec(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                partition_spec_type_0 = cast(list[str], data)

                return partition_spec_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        partition_spec = _parse_partition_spec(d.pop("partition_spec"))

        def _parse_sort_order(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                sort_order_type_0 = cast(list[str], data)

                return sort_order_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        sort_order = _parse_sort_order(d.pop("sort_order"))

        def _parse_writers(data: object) -> list[Writer] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                writers_type_0 = []
                _writers_type_0 = data
                for writers_type_0_item_data in _writers_type_0:
                    writers_type_0_item = Writer.from_dict(writers_type_0_item_data)

                    writers_type_0.append(writers_type_0_item)

                return writers_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Writer] | None, data)

        writers = _parse_writers(d.pop("writers"))

        def _parse_last_write(data: object) -> LastWrite | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_write_type_0 = LastWrite.from_dict(data)

                return last_write_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(LastWrite | None, data)

        last_write = _parse_last_write(d.pop("last_write"))

        def _parse_last_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        last_error = _parse_last_error(d.pop("last_error"))

        table_status = cls(
            table=table,
            collected_at=collected_at,
            source=source,
            stale=stale,
            collection=collection,
            snapshot=snapshot,
            files=files,
            derived=derived,
            manifests=manifests,
            partitions=partitions,
            storage=storage,
            partition_spec=partition_spec,
            sort_order=sort_order,
            writers=writers,
            last_write=last_write,
            last_error=last_error,
        )

        table_status.additional_properties = d
        return table_status

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
