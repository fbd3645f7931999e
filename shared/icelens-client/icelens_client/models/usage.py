from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.forecast import Forecast
    from ..models.period import Period
    from ..models.usage_day import UsageDay


T = TypeVar("T", bound="Usage")


@_attrs_define
class Usage:
    """Daily totals of storage and maintenance, their sum, and a forecast.

    Attributes:
        days (list[UsageDay]):
        period (None | Period): The sum of `days`. Null if IceLens has seen no day of the period.
        usd_per_gib_month (float):
        outside_note (None | str): Why more than today's `outside_bytes` may lie outside the tables. Null if that figure
            is complete.
        forecast (Forecast | None): The forecast for 180 days ahead, whatever the period. It needs 32 days of figures,
            and is null if they cannot tell.
        forecast_note (None | str): Why there is no forecast. Null if there is one.
    """

    days: list[UsageDay]
    period: None | Period
    usd_per_gib_month: float
    outside_note: None | str
    forecast: Forecast | None
    forecast_note: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.forecast import Forecast  # noqa: PLC0415
        from ..models.period import Period  # noqa: PLC0415

        days = []
        for days_item_data in self.days:
            days_item = days_item_data.to_dict()
            days.append(days_item)

        period: dict[str, Any] | None
        if isinstance(self.period, Period):
            period = self.period.to_dict()
        else:
            period = self.period

        usd_per_gib_month = self.usd_per_gib_month

        outside_note: None | str
        outside_note = self.outside_note

        forecast: dict[str, Any] | None
        if isinstance(self.forecast, Forecast):
            forecast = self.forecast.to_dict()
        else:
            forecast = self.forecast

        forecast_note: None | str
        forecast_note = self.forecast_note

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "days": days,
                "period": period,
                "usd_per_gib_month": usd_per_gib_month,
                "outside_note": outside_note,
                "forecast": forecast,
                "forecast_note": forecast_note,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.forecast import Forecast  # noqa: PLC0415
        from ..models.period import Period  # noqa: PLC0415
        from ..models.usage_day import UsageDay  # noqa: PLC0415

        d = dict(src_dict)
        days = []
        _days = d.pop("days")
        for days_item_data in _days:
            days_item = UsageDay.from_dict(days_item_data)

            days.append(days_item)

        def _parse_period(data: object) -> None | Period:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                period_type_0 = Period.from_dict(data)

                return period_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Period, data)

        period = _parse_period(d.pop("period"))

        usd_per_gib_month = d.pop("usd_per_gib_month")

        def _parse_outside_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        outside_note = _parse_outside_note(d.pop("outside_note"))

        def _parse_forecast(data: object) -> Forecast | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                forecast_type_0 = Forecast.from_dict(data)

                return forecast_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Forecast | None, data)

        forecast = _parse_forecast(d.pop("forecast"))

        def _parse_forecast_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        forecast_note = _parse_forecast_note(d.pop("forecast_note"))

        usage = cls(
            days=days,
            period=period,
            usd_per_gib_month=usd_per_gib_month,
            outside_note=outside_note,
            forecast=forecast,
            forecast_note=forecast_note,
        )

        usage.additional_properties = d
        return usage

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
