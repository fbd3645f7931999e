import datetime
from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.usage_by_table import UsageByTable
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
    since: datetime.date | None | Unset = UNSET,
    until: datetime.date | None | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_database: None | str | Unset
    if isinstance(database, Unset):
        json_database = UNSET
    else:
        json_database = database
    params["database"] = json_database

    json_owner: None | str | Unset
    if isinstance(owner, Unset):
        json_owner = UNSET
    else:
        json_owner = owner
    params["owner"] = json_owner

    params["limit"] = limit

    params["offset"] = offset

    json_since: None | str | Unset
    if isinstance(since, Unset):
        json_since = UNSET
    elif isinstance(since, datetime.date):
        json_since = since.isoformat()
    else:
        json_since = since
    params["since"] = json_since

    json_until: None | str | Unset
    if isinstance(until, Unset):
        json_until = UNSET
    elif isinstance(until, datetime.date):
        json_until = until.isoformat()
    else:
        json_until = until
    params["until"] = json_until

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/usage/tables",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | UsageByTable | None:
    if response.status_code == 200:
        response_200 = UsageByTable.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Error.from_dict(response.json())

        return response_400

    if response.status_code == 413:
        response_413 = Error.from_dict(response.json())

        return response_413

    if response.status_code == 503:
        response_503 = Error.from_dict(response.json())

        return response_503

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Error | UsageByTable]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
    since: datetime.date | None | Unset = UNSET,
    until: datetime.date | None | Unset = UNSET,
) -> Response[Error | UsageByTable]:
    """Usage By Table

     What maintenance freed and rewrote in each table, largest first. The period is widened to whole
    months.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        since (datetime.date | None | Unset): The first day of the period, in UTC, as in
            2026-11-01.
        until (datetime.date | None | Unset): The last day of the period, which is included.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | UsageByTable]
    """

    kwargs = _get_kwargs(
        database=database,
        owner=owner,
        limit=limit,
        offset=offset,
        since=since,
        until=until,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
    since: datetime.date | None | Unset = UNSET,
    until: datetime.date | None | Unset = UNSET,
) -> Error | UsageByTable | None:
    """Usage By Table

     What maintenance freed and rewrote in each table, largest first. The period is widened to whole
    months.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        since (datetime.date | None | Unset): The first day of the period, in UTC, as in
            2026-11-01.
        until (datetime.date | None | Unset): The last day of the period, which is included.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | UsageByTable
    """

    return sync_detailed(
        client=client,
        database=database,
        owner=owner,
        limit=limit,
        offset=offset,
        since=since,
        until=until,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
    since: datetime.date | None | Unset = UNSET,
    until: datetime.date | None | Unset = UNSET,
) -> Response[Error | UsageByTable]:
    """Usage By Table

     What maintenance freed and rewrote in each table, largest first. The period is widened to whole
    months.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        since (datetime.date | None | Unset): The first day of the period, in UTC, as in
            2026-11-01.
        until (datetime.date | None | Unset): The last day of the period, which is included.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | UsageByTable]
    """

    kwargs = _get_kwargs(
        database=database,
        owner=owner,
        limit=limit,
        offset=offset,
        since=since,
        until=until,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
    since: datetime.date | None | Unset = UNSET,
    until: datetime.date | None | Unset = UNSET,
) -> Error | UsageByTable | None:
    """Usage By Table

     What maintenance freed and rewrote in each table, largest first. The period is widened to whole
    months.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        since (datetime.date | None | Unset): The first day of the period, in UTC, as in
            2026-11-01.
        until (datetime.date | None | Unset): The last day of the period, which is included.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | UsageByTable
    """

    return (
        await asyncio_detailed(
            client=client,
            database=database,
            owner=owner,
            limit=limit,
            offset=offset,
            since=since,
            until=until,
        )
    ).parsed
