from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.health_issue_severity import HealthIssueSeverity, check_health_issue_severity
from ..models.health_issue_source import HealthIssueSource, check_health_issue_source

if TYPE_CHECKING:
    from ..models.health_issue_evidence import HealthIssueEvidence


T = TypeVar("T", bound="HealthIssue")


@_attrs_define
class HealthIssue:
    """One problem that a health check found in a table.

    Attributes:
        code (str): The kind of issue, such as `small_files`.
        severity (HealthIssueSeverity):
        message (str):
        evidence (HealthIssueEvidence): The figures that raised the issue, and the thresholds that they reached.
        muted (bool): Whether the property `icelens.mute` keeps it out of the health status. Default: False.
        muted_until (datetime.datetime | None):
        source (HealthIssueSource): What was read to find the issue: the table's `metadata`, all its snapshots
            (`accounting`), a listing of its folders (`audit`), other tables (`neighbours`), or the AWS `service` that
            maintains it. A live read renews only the issues whose source is `metadata`. Default: 'metadata'.
        observed_at (datetime.datetime | None): When the storage accounting or the audit ran, if the issue comes from
            one of those.
        table_changed_since (bool): Whether the table has had a commit since `observed_at`. Default: False.
    """

    code: str
    severity: HealthIssueSeverity
    message: str
    evidence: HealthIssueEvidence
    muted_until: datetime.datetime | None
    observed_at: datetime.datetime | None
    muted: bool = False
    source: HealthIssueSource = "metadata"
    table_changed_since: bool = False
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        severity: str = self.severity

        message = self.message

        evidence = self.evidence.to_dict()

        muted = self.muted

        muted_until: None | str
        if isinstance(self.muted_until, datetime.datetime):
            muted_until = self.muted_until.isoformat()
        else:
            muted_until = self.muted_until

        source: str = self.source

        observed_at: None | str
        if isinstance(self.observed_at, datetime.datetime):
            observed_at = self.observed_at.isoformat()
        else:
            observed_at = self.observed_at

        table_changed_since = self.table_changed_since

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "code": code,
                "severity": severity,
                "message": message,
                "evidence": evidence,
                "muted": muted,
                "muted_until": muted_until,
                "source": source,
                "observed_at": observed_at,
                "table_changed_since": table_changed_since,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.health_issue_evidence import HealthIssueEvidence  # noqa: PLC0415

        d = dict(src_dict)
        code = d.pop("code")

        severity = check_health_issue_severity(d.pop("severity"))

        message = d.pop("message")

        evidence = HealthIssueEvidence.from_dict(d.pop("evidence"))

        muted = d.pop("muted")

        def _parse_muted_until(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                muted_until_type_0 = datetime.datetime.fromisoformat(data)

                return muted_until_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        muted_until = _parse_muted_until(d.pop("muted_until"))

        source = check_health_issue_source(d.pop("source"))

        def _parse_observed_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                observed_at_type_0 = datetime.datetime.fromisoformat(data)

                return observed_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        observed_at = _parse_observed_at(d.pop("observed_at"))

        table_changed_since = d.pop("table_changed_since")

        health_issue = cls(
            code=code,
            severity=severity,
            message=message,
            evidence=evidence,
            muted=muted,
            muted_until=muted_until,
            source=source,
            observed_at=observed_at,
            table_changed_since=table_changed_since,
        )

        health_issue.additional_properties = d
        return health_issue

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
