from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.health_label import HealthLabel
from ...models.list_tables_order import ListTablesOrder
from ...models.table_list import TableList
from ...models.table_sort import TableSort
from ...models.table_state import TableState
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    parts: bool | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    health_status: HealthLabel | None | Unset = UNSET,
    stale: bool | None | Unset = UNSET,
    maintenance_enabled: bool | None | Unset = UNSET,
    failing: bool | None | Unset = UNSET,
    search: None | str | Unset = UNSET,
    issue: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    state: None | TableState | Unset = UNSET,
    idle_days: float | None | Unset = UNSET,
    sort: TableSort | Unset = UNSET,
    order: ListTablesOrder | Unset = "asc",
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_parts: bool | None | Unset
    if isinstance(parts, Unset):
        json_parts = UNSET
    else:
        json_parts = parts
    params["parts"] = json_parts

    json_database: None | str | Unset
    if isinstance(database, Unset):
        json_database = UNSET
    else:
        json_database = database
    params["database"] = json_database

    json_health_status: None | str | Unset
    if isinstance(health_status, Unset):
        json_health_status = UNSET
    elif isinstance(health_status, str):
        json_health_status = health_status
    else:
        json_health_status = health_status
    params["health_status"] = json_health_status

    json_stale: bool | None | Unset
    if isinstance(stale, Unset):
        json_stale = UNSET
    else:
        json_stale = stale
    params["stale"] = json_stale

    json_maintenance_enabled: bool | None | Unset
    if isinstance(maintenance_enabled, Unset):
        json_maintenance_enabled = UNSET
    else:
        json_maintenance_enabled = maintenance_enabled
    params["maintenance_enabled"] = json_maintenance_enabled

    json_failing: bool | None | Unset
    if isinstance(failing, Unset):
        json_failing = UNSET
    else:
        json_failing = failing
    params["failing"] = json_failing

    json_search: None | str | Unset
    if isinstance(search, Unset):
        json_search = UNSET
    else:
        json_search = search
    params["search"] = json_search

    json_issue: None | str | Unset
    if isinstance(issue, Unset):
        json_issue = UNSET
    else:
        json_issue = issue
    params["issue"] = json_issue

    json_owner: None | str | Unset
    if isinstance(owner, Unset):
        json_owner = UNSET
    else:
        json_owner = owner
    params["owner"] = json_owner

    json_state: None | str | Unset
    if isinstance(state, Unset):
        json_state = UNSET
    elif isinstance(state, str):
        json_state = state
    else:
        json_state = state
    params["state"] = json_state

    json_idle_days: float | None | Unset
    if isinstance(idle_days, Unset):
        json_idle_days = UNSET
    else:
        json_idle_days = idle_days
    params["idle_days"] = json_idle_days

    json_sort: str | Unset = UNSET
    if not isinstance(sort, Unset):
        json_sort = sort

    params["sort"] = json_sort

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    json_limit: int | None | Unset
    if isinstance(limit, Unset):
        json_limit = UNSET
    else:
        json_limit = limit
    params["limit"] = json_limit

    params["offset"] = offset

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/tables",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | TableList | None:
    if response.status_code == 200:
        response_200 = TableList.from_dict(response.json())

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | TableList]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    parts: bool | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    health_status: HealthLabel | None | Unset = UNSET,
    stale: bool | None | Unset = UNSET,
    maintenance_enabled: bool | None | Unset = UNSET,
    failing: bool | None | Unset = UNSET,
    search: None | str | Unset = UNSET,
    issue: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    state: None | TableState | Unset = UNSET,
    idle_days: float | None | Unset = UNSET,
    sort: TableSort | Unset = UNSET,
    order: ListTablesOrder | Unset = "asc",
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Response[Error | TableList]:
    """List Tables

     A summary of each table. Filters combine with AND, and `parts=true` adds a breakdown of the stored
    bytes.

    With `idle_days`, each table has its last write and its cost, and the reply has their total.

    Args:
        parts (bool | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        health_status (HealthLabel | None | Unset): Only the tables with this health status, in
            upper or lower case.
        stale (bool | None | Unset): Whether the table's report is missing or out of date.
        maintenance_enabled (bool | None | Unset): Whether maintenance is on for the table.
        failing (bool | None | Unset): Whether the table's latest collection failed.
        search (None | str | Unset): Only the tables whose `database.table` has this text.
        issue (None | str | Unset): Only the tables with this issue code, such as `small_files`.
        owner (None | str | Unset): Only the tables of this owner.
        state (None | TableState | Unset):
        idle_days (float | None | Unset): Only the tables that nobody had written for this many
            days when IceLens last read them. Maintenance is no write, and reads are not seen.
        sort (TableSort | Unset): The columns by which the table list can be sorted.
        order (ListTablesOrder | Unset):  Default: 'asc'.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | TableList]
    """

    kwargs = _get_kwargs(
        parts=parts,
        database=database,
        health_status=health_status,
        stale=stale,
        maintenance_enabled=maintenance_enabled,
        failing=failing,
        search=search,
        issue=issue,
        owner=owner,
        state=state,
        idle_days=idle_days,
        sort=sort,
        order=order,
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
    parts: bool | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    health_status: HealthLabel | None | Unset = UNSET,
    stale: bool | None | Unset = UNSET,
    maintenance_enabled: bool | None | Unset = UNSET,
    failing: bool | None | Unset = UNSET,
    search: None | str | Unset = UNSET,
    issue: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    state: None | TableState | Unset = UNSET,
    idle_days: float | None | Unset = UNSET,
    sort: TableSort | Unset = UNSET,
    order: ListTablesOrder | Unset = "asc",
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Error | TableList | None:
    """List Tables

     A summary of each table. Filters combine with AND, and `parts=true` adds a breakdown of the stored
    bytes.

    With `idle_days`, each table has its last write and its cost, and the reply has their total.

    Args:
        parts (bool | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        health_status (HealthLabel | None | Unset): Only the tables with this health status, in
            upper or lower case.
        stale (bool | None | Unset): Whether the table's report is missing or out of date.
        maintenance_enabled (bool | None | Unset): Whether maintenance is on for the table.
        failing (bool | None | Unset): Whether the table's latest collection failed.
        search (None | str | Unset): Only the tables whose `database.table` has this text.
        issue (None | str | Unset): Only the tables with this issue code, such as `small_files`.
        owner (None | str | Unset): Only the tables of this owner.
        state (None | TableState | Unset):
        idle_days (float | None | Unset): Only the tables that nobody had written for this many
            days when IceLens last read them. Maintenance is no write, and reads are not seen.
        sort (TableSort | Unset): The columns by which the table list can be sorted.
        order (ListTablesOrder | Unset):  Default: 'asc'.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | TableList
    """

    return sync_detailed(
        client=client,
        parts=parts,
        database=database,
        health_status=health_status,
        stale=stale,
        maintenance_enabled=maintenance_enabled,
        failing=failing,
        search=search,
        issue=issue,
        owner=owner,
        state=state,
        idle_days=idle_days,
        sort=sort,
        order=order,
        limit=limit,
        offset=offset,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    parts: bool | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    health_status: HealthLabel | None | Unset = UNSET,
    stale: bool | None | Unset = UNSET,
    maintenance_enabled: bool | None | Unset = UNSET,
    failing: bool | None | Unset = UNSET,
    search: None | str | Unset = UNSET,
    issue: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    state: None | TableState | Unset = UNSET,
    idle_days: float | None | Unset = UNSET,
    sort: TableSort | Unset = UNSET,
    order: ListTablesOrder | Unset = "asc",
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Response[Error | TableList]:
    """List Tables

     A summary of each table. Filters combine with AND, and `parts=true` adds a breakdown of the stored
    bytes.

    With `idle_days`, each table has its last write and its cost, and the reply has their total.

    Args:
        parts (bool | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        health_status (HealthLabel | None | Unset): Only the tables with this health status, in
            upper or lower case.
        stale (bool | None | Unset): Whether the table's report is missing or out of date.
        maintenance_enabled (bool | None | Unset): Whether maintenance is on for the table.
        failing (bool | None | Unset): Whether the table's latest collection failed.
        search (None | str | Unset): Only the tables whose `database.table` has this text.
        issue (None | str | Unset): Only the tables with this issue code, such as `small_files`.
        owner (None | str | Unset): Only the tables of this owner.
        state (None | TableState | Unset):
        idle_days (float | None | Unset): Only the tables that nobody had written for this many
            days when IceLens last read them. Maintenance is no write, and reads are not seen.
        sort (TableSort | Unset): The columns by which the table list can be sorted.
        order (ListTablesOrder | Unset):  Default: 'asc'.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | TableList]
    """

    kwargs = _get_kwargs(
        parts=parts,
        database=database,
        health_status=health_status,
        stale=stale,
        maintenance_enabled=maintenance_enabled,
        failing=failing,
        search=search,
        issue=issue,
        owner=owner,
        state=state,
        idle_days=idle_days,
        sort=sort,
        order=order,
        limit=limit,
        offset=offset,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    parts: bool | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    health_status: HealthLabel | None | Unset = UNSET,
    stale: bool | None | Unset = UNSET,
    maintenance_enabled: bool | None | Unset = UNSET,
    failing: bool | None | Unset = UNSET,
    search: None | str | Unset = UNSET,
    issue: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    state: None | TableState | Unset = UNSET,
    idle_days: float | None | Unset = UNSET,
    sort: TableSort | Unset = UNSET,
    order: ListTablesOrder | Unset = "asc",
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Error | TableList | None:
    """List Tables

     A summary of each table. Filters combine with AND, and `parts=true` adds a breakdown of the stored
    bytes.

    With `idle_days`, each table has its last write and its cost, and the reply has their total.

    Args:
        parts (bool | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        health_status (HealthLabel | None | Unset): Only the tables with this health status, in
            upper or lower case.
        stale (bool | None | Unset): Whether the table's report is missing or out of date.
        maintenance_enabled (bool | None | Unset): Whether maintenance is on for the table.
        failing (bool | None | Unset): Whether the table's latest collection failed.
        search (None | str | Unset): Only the tables whose `database.table` has this text.
        issue (None | str | Unset): Only the tables with this issue code, such as `small_files`.
        owner (None | str | Unset): Only the tables of this owner.
        state (None | TableState | Unset):
        idle_days (float | None | Unset): Only the tables that nobody had written for this many
            days when IceLens last read them. Maintenance is no write, and reads are not seen.
        sort (TableSort | Unset): The columns by which the table list can be sorted.
        order (ListTablesOrder | Unset):  Default: 'asc'.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | TableList
    """

    return (
        await asyncio_detailed(
            client=client,
            parts=parts,
            database=database,
            health_status=health_status,
            stale=stale,
            maintenance_enabled=maintenance_enabled,
            failing=failing,
            search=search,
            issue=issue,
            owner=owner,
            state=state,
            idle_days=idle_days,
            sort=sort,
            order=order,
            limit=limit,
            offset=offset,
        )
    ).parsed
