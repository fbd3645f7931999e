from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.engine_name import EngineName, check_engine_name

if TYPE_CHECKING:
    from ..models.commit import Commit
    from ..models.row_count import RowCount
    from ..models.schema_change import SchemaChange
    from ..models.table_identity import TableIdentity


T = TypeVar("T", bound="TableHistory")


@_attrs_define
class TableHistory:
    """What happened to a table, as far as its metadata file still shows.

    Attributes:
        table (TableIdentity): The table that a reply is about.
        engine (EngineName): An engine for which IceLens writes SQL.
        commits (list[Commit]): One page of the states that main has had and that still exist, newest first.
        commit_count (int): The commits on all pages.
        next_offset (int | None): The `offset` of the next page. Null on the last page.
        schema_changes (list[SchemaChange]): The newest 200, newest first.
        rows_over_time (list[RowCount]): Oldest first. A long history is thinned to about 300 points, which keep its
            highs and lows.
        caveats (list[str]): What to know before running a rollback.
    """

    table: TableIdentity
    engine: EngineName
    commits: list[Commit]
    commit_count: int
    next_offset: int | None
    schema_changes: list[SchemaChange]
    rows_over_time: list[RowCount]
    caveats: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        table = self.table.to_dict()

        engine: str = self.engine

        commits = []
        for commits_item_data in self.commits:
            commits_item = commits_item_data.to_dict()
            commits.append(commits_item)

        commit_count = self.commit_count

        next_offset: int | None
        next_offset = self.next_offset

        schema_changes = []
        for schema_changes_item_data in self.schema_changes:
            schema_changes_item = schema_changes_item_data.to_dict()
            schema_changes.append(schema_changes_item)

        rows_over_time = []
        for rows_over_time_item_data in self.rows_over_time:
            rows_over_time_item = rows_over_time_item_data.to_dict()
            rows_over_time.append(rows_over_time_item)

        caveats = self.caveats

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "engine": engine,
                "commits": commits,
                "commit_count": commit_count,
                "next_offset": next_offset,
                "schema_changes": schema_changes,
                "rows_over_time": rows_over_time,
                "caveats": caveats,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.commit import Commit  # noqa: PLC0415
        from ..models.row_count import RowCount  # noqa: PLC0415
        from ..models.schema_change import SchemaChange  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

        engine = check_engine_name(d.pop("engine"))

        commits = []
        _commits = d.pop("commits")
        for commits_item_data in _commits:
            commits_item = Commit.from_dict(commits_item_data)

            commits.append(commits_item)

        commit_count = d.pop("commit_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        schema_changes = []
        _schema_changes = d.pop("schema_changes")
        for schema_changes_item_data in _schema_changes:
            schema_changes_item = SchemaChange.from_dict(schema_changes_item_data)

            schema_changes.append(schema_changes_item)

        rows_over_time = []
        _rows_over_time = d.pop("rows_over_time")
        for rows_over_time_item_data in _rows_over_time:
            rows_over_time_item = RowCount.from_dict(rows_over_time_item_data)

            rows_over_time.append(rows_over_time_item)

        caveats = cast(list[str], d.pop("caveats"))

        table_history = cls(
            table=table,
            engine=engine,
            commits=commits,
            commit_count=commit_count,
            next_offset=next_offset,
            schema_changes=schema_changes,
            rows_over_time=rows_over_time,
            caveats=caveats,
        )

        table_history.additional_properties = d
        return table_history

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
