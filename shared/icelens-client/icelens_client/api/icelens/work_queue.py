from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.action import Action
from ...models.engine_name import EngineName
from ...models.error import Error
from ...models.queue_sort import QueueSort
from ...models.work_queue import WorkQueue
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    engine: EngineName | None | Unset = UNSET,
    action: Action | None | Unset = UNSET,
    stalled: bool | None | Unset = UNSET,
    sort: QueueSort | Unset = UNSET,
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

    json_owner: None | str | Unset
    if isinstance(owner, Unset):
        json_owner = UNSET
    else:
        json_owner = owner
    params["owner"] = json_owner

    json_engine: None | str | Unset
    if isinstance(engine, Unset):
        json_engine = UNSET
    elif isinstance(engine, str):
        json_engine = engine
    else:
        json_engine = engine
    params["engine"] = json_engine

    json_action: None | str | Unset
    if isinstance(action, Unset):
        json_action = UNSET
    elif isinstance(action, str):
        json_action = action
    else:
        json_action = action
    params["action"] = json_action

    json_stalled: bool | None | Unset
    if isinstance(stalled, Unset):
        json_stalled = UNSET
    else:
        json_stalled = stalled
    params["stalled"] = json_stalled

    json_sort: str | Unset = UNSET
    if not isinstance(sort, Unset):
        json_sort = sort

    params["sort"] = json_sort

    params["limit"] = limit

    params["offset"] = offset

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/maintenance/queue",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | WorkQueue | None:
    if response.status_code == 200:
        response_200 = WorkQueue.from_dict(response.json())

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | WorkQueue]:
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
    engine: EngineName | None | Unset = UNSET,
    action: Action | None | Unset = UNSET,
    stalled: bool | None | Unset = UNSET,
    sort: QueueSort | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Response[Error | WorkQueue]:
    """Work Queue

     The tables with maintenance due, the most worthwhile first. Fetch each one's SQL just before you run
    it.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        engine (EngineName | None | Unset): Only the tables that this engine maintains.
        action (Action | None | Unset):
        stalled (bool | None | Unset):
        sort (QueueSort | Unset): The orders in which the maintenance queue can be sorted. Each
            puts the largest value first.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | WorkQueue]
    """

    kwargs = _get_kwargs(
        database=database,
        owner=owner,
        engine=engine,
        action=action,
        stalled=stalled,
        sort=sort,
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
    owner: None | str | Unset = UNSET,
    engine: EngineName | None | Unset = UNSET,
    action: Action | None | Unset = UNSET,
    stalled: bool | None | Unset = UNSET,
    sort: QueueSort | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Error | WorkQueue | None:
    """Work Queue

     The tables with maintenance due, the most worthwhile first. Fetch each one's SQL just before you run
    it.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        engine (EngineName | None | Unset): Only the tables that this engine maintains.
        action (Action | None | Unset):
        stalled (bool | None | Unset):
        sort (QueueSort | Unset): The orders in which the maintenance queue can be sorted. Each
            puts the largest value first.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | WorkQueue
    """

    return sync_detailed(
        client=client,
        database=database,
        owner=owner,
        engine=engine,
        action=action,
        stalled=stalled,
        sort=sort,
        limit=limit,
        offset=offset,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    engine: EngineName | None | Unset = UNSET,
    action: Action | None | Unset = UNSET,
    stalled: bool | None | Unset = UNSET,
    sort: QueueSort | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Response[Error | WorkQueue]:
    """Work Queue

     The tables with maintenance due, the most worthwhile first. Fetch each one's SQL just before you run
    it.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        engine (EngineName | None | Unset): Only the tables that this engine maintains.
        action (Action | None | Unset):
        stalled (bool | None | Unset):
        sort (QueueSort | Unset): The orders in which the maintenance queue can be sorted. Each
            puts the largest value first.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | WorkQueue]
    """

    kwargs = _get_kwargs(
        database=database,
        owner=owner,
        engine=engine,
        action=action,
        stalled=stalled,
        sort=sort,
        limit=limit,
        offset=offset,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    engine: EngineName | None | Unset = UNSET,
    action: Action | None | Unset = UNSET,
    stalled: bool | None | Unset = UNSET,
    sort: QueueSort | Unset = UNSET,
    limit: int | Unset = 100,
    offset: int | Unset = 0,
) -> Error | WorkQueue | None:
    """Work Queue

     The tables with maintenance due, the most worthwhile first. Fetch each one's SQL just before you run
    it.

    Args:
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.
        engine (EngineName | None | Unset): Only the tables that this engine maintains.
        action (Action | None | Unset):
        stalled (bool | None | Unset):
        sort (QueueSort | Unset): The orders in which the maintenance queue can be sorted. Each
            puts the largest value first.
        limit (int | Unset): The most rows to return. Default: 100.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | WorkQueue
    """

    return (
        await asyncio_detailed(
            client=client,
            database=database,
            owner=owner,
            engine=engine,
            action=action,
            stalled=stalled,
            sort=sort,
            limit=limit,
            offset=offset,
        )
    ).parsed
