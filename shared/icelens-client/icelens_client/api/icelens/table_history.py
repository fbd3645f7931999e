from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.engine_name import EngineName
from ...models.error import Error
from ...models.table_history import TableHistory
from ...types import UNSET, Response, Unset


def _get_kwargs(
    database: str,
    table: str,
    *,
    limit: int | Unset = 20,
    offset: int | Unset = 0,
    removals: bool | Unset = False,
    engine: EngineName | None | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["limit"] = limit

    params["offset"] = offset

    params["removals"] = removals

    json_engine: None | str | Unset
    if isinstance(engine, Unset):
        json_engine = UNSET
    elif isinstance(engine, str):
        json_engine = engine
    else:
        json_engine = engine
    params["engine"] = json_engine

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/tables/{database}/{table}/history".format(
            database=quote(str(database), safe=""),
            table=quote(str(table), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | TableHistory | None:
    if response.status_code == 200:
        response_200 = TableHistory.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Error.from_dict(response.json())

        return response_400

    if response.status_code == 404:
        response_404 = Error.from_dict(response.json())

        return response_404

    if response.status_code == 422:
        response_422 = Error.from_dict(response.json())

        return response_422

    if response.status_code == 503:
        response_503 = Error.from_dict(response.json())

        return response_503

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Error | TableHistory]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    limit: int | Unset = 20,
    offset: int | Unset = 0,
    removals: bool | Unset = False,
    engine: EngineName | None | Unset = UNSET,
) -> Response[Error | TableHistory]:
    """Table History

     The table's commits with their rollbacks, its rows over time and its schema changes, read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 20.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        removals (bool | Unset): Only the commits that lowered the number of rows, and the state
            before each. Default: False.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | TableHistory]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        limit=limit,
        offset=offset,
        removals=removals,
        engine=engine,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    limit: int | Unset = 20,
    offset: int | Unset = 0,
    removals: bool | Unset = False,
    engine: EngineName | None | Unset = UNSET,
) -> Error | TableHistory | None:
    """Table History

     The table's commits with their rollbacks, its rows over time and its schema changes, read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 20.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        removals (bool | Unset): Only the commits that lowered the number of rows, and the state
            before each. Default: False.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | TableHistory
    """

    return sync_detailed(
        database=database,
        table=table,
        client=client,
        limit=limit,
        offset=offset,
        removals=removals,
        engine=engine,
    ).parsed


async def asyncio_detailed(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    limit: int | Unset = 20,
    offset: int | Unset = 0,
    removals: bool | Unset = False,
    engine: EngineName | None | Unset = UNSET,
) -> Response[Error | TableHistory]:
    """Table History

     The table's commits with their rollbacks, its rows over time and its schema changes, read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 20.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        removals (bool | Unset): Only the commits that lowered the number of rows, and the state
            before each. Default: False.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | TableHistory]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        limit=limit,
        offset=offset,
        removals=removals,
        engine=engine,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    limit: int | Unset = 20,
    offset: int | Unset = 0,
    removals: bool | Unset = False,
    engine: EngineName | None | Unset = UNSET,
) -> Error | TableHistory | None:
    """Table History

     The table's commits with their rollbacks, its rows over time and its schema changes, read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 20.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.
        removals (bool | Unset): Only the commits that lowered the number of rows, and the state
            before each. Default: False.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | TableHistory
    """

    return (
        await asyncio_detailed(
            database=database,
            table=table,
            client=client,
            limit=limit,
            offset=offset,
            removals=removals,
            engine=engine,
        )
    ).parsed
