from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.health_change_list import HealthChangeList
from ...models.list_health_changes_kind_type_0 import ListHealthChangesKindType0
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    database: None | str | Unset = UNSET,
    table_name: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    kind: ListHealthChangesKindType0 | None | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_database: None | str | Unset
    if isinstance(database, Unset):
        json_database = UNSET
    else:
        json_database = database
    params["database"] = json_database

    json_table_name: None | str | Unset
    if isinstance(table_name, Unset):
        json_table_name = UNSET
    else:
        json_table_name = table_name
    params["table_name"] = json_table_name

    json_owner: None | str | Unset
    if isinstance(owner, Unset):
        json_owner = UNSET
    else:
        json_owner = owner
    params["owner"] = json_owner

    json_kind: None | str | Unset
    if isinstance(kind, Unset):
        json_kind = UNSET
    elif isinstance(kind, str):
        json_kind = kind
    else:
        json_kind = kind
    params["kind"] = json_kind

    params["limit"] = limit

    params["offset"] = offset

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/health/changes",
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Error | HealthChangeList | None:
    if response.status_code == 200:
        response_200 = HealthChangeList.from_dict(response.json())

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
) -> Response[Error | HealthChangeList]:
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
    table_name: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    kind: ListHealthChangesKindType0 | None | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Response[Error | HealthChangeList]:
    """List Health Changes

     Changes to tables, newest first. Without `kind`, only changes of health and new tables are listed.

    Args:
        database (None | str | Unset): Only the tables of this database.
        table_name (None | str | Unset): Only the tables with exactly this name, without the
            database.
        owner (None | str | Unset): Only the tables of this owner.
        kind (ListHealthChangesKindType0 | None | Unset):
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | HealthChangeList]
    """

    kwargs = _get_kwargs(
        database=database,
        table_name=table_name,
        owner=owner,
        kind=kind,
        limit=limit,
        offset=offset,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    table_name: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    kind: ListHealthChangesKindType0 | None | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Error | HealthChangeList | None:
    """List Health Changes

     Changes to tables, newest first. Without `kind`, only changes of health and new tables are listed.

    Args:
        database (None | str | Unset): Only the tables of this database.
        table_name (None | str | Unset): Only the tables with exactly this name, without the
            database.
        owner (None | str | Unset): Only the tables of this owner.
        kind (ListHealthChangesKindType0 | None | Unset):
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | HealthChangeList
    """

    return sync_detailed(
        client=client,
        database=database,
        table_name=table_name,
        owner=owner,
        kind=kind,
        limit=limit,
        offset=offset,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    table_name: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    kind: ListHealthChangesKindType0 | None | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Response[Error | HealthChangeList]:
    """List Health Changes

     Changes to tables, newest first. Without `kind`, only changes of health and new tables are listed.

    Args:
        database (None | str | Unset): Only the tables of this database.
        table_name (None | str | Unset): Only the tables with exactly this name, without the
            database.
        owner (None | str | Unset): Only the tables of this owner.
        kind (ListHealthChangesKindType0 | None | Unset):
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | HealthChangeList]
    """

    kwargs = _get_kwargs(
        database=database,
        table_name=table_name,
        owner=owner,
        kind=kind,
        limit=limit,
        offset=offset,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    table_name: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    kind: ListHealthChangesKindType0 | None | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Error | HealthChangeList | None:
    """List Health Changes

     Changes to tables, newest first. Without `kind`, only changes of health and new tables are listed.

    Args:
        database (None | str | Unset): Only the tables of this database.
        table_name (None | str | Unset): Only the tables with exactly this name, without the
            database.
        owner (None | str | Unset): Only the tables of this owner.
        kind (ListHealthChangesKindType0 | None | Unset):
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | HealthChangeList
    """

    return (
        await asyncio_detailed(
            client=client,
            database=database,
            table_name=table_name,
            owner=owner,
            kind=kind,
            limit=limit,
            offset=offset,
        )
    ).parsed
