from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.engine_name import EngineName
from ...models.error import Error
from ...models.explanation import Explanation
from ...types import UNSET, Response, Unset


def _get_kwargs(
    database: str,
    table: str,
    *,
    where: str,
    engine: EngineName | None | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["where"] = where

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
        "url": "/tables/{database}/{table}/explain".format(
            database=quote(str(database), safe=""),
            table=quote(str(table), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | Explanation | None:
    if response.status_code == 200:
        response_200 = Explanation.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Error.from_dict(response.json())

        return response_400

    if response.status_code == 403:
        response_403 = Error.from_dict(response.json())

        return response_403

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | Explanation]:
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
    where: str,
    engine: EngineName | None | Unset = UNSET,
) -> Response[Error | Explanation]:
    """Explain

     How many files the filter in `where` reads, why it reads them, and what would help. It is read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        where (str): The query's filter: the SQL that comes after WHERE.
        engine (EngineName | None | Unset): The engine whose SQL `where` is written in. Default:
            Trino's and Spark's are tried.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | Explanation]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        where=where,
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
    where: str,
    engine: EngineName | None | Unset = UNSET,
) -> Error | Explanation | None:
    """Explain

     How many files the filter in `where` reads, why it reads them, and what would help. It is read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        where (str): The query's filter: the SQL that comes after WHERE.
        engine (EngineName | None | Unset): The engine whose SQL `where` is written in. Default:
            Trino's and Spark's are tried.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | Explanation
    """

    return sync_detailed(
        database=database,
        table=table,
        client=client,
        where=where,
        engine=engine,
    ).parsed


async def asyncio_detailed(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    where: str,
    engine: EngineName | None | Unset = UNSET,
) -> Response[Error | Explanation]:
    """Explain

     How many files the filter in `where` reads, why it reads them, and what would help. It is read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        where (str): The query's filter: the SQL that comes after WHERE.
        engine (EngineName | None | Unset): The engine whose SQL `where` is written in. Default:
            Trino's and Spark's are tried.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | Explanation]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        where=where,
        engine=engine,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    where: str,
    engine: EngineName | None | Unset = UNSET,
) -> Error | Explanation | None:
    """Explain

     How many files the filter in `where` reads, why it reads them, and what would help. It is read live.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        where (str): The query's filter: the SQL that comes after WHERE.
        engine (EngineName | None | Unset): The engine whose SQL `where` is written in. Default:
            Trino's and Spark's are tried.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | Explanation
    """

    return (
        await asyncio_detailed(
            database=database,
            table=table,
            client=client,
            where=where,
            engine=engine,
        )
    ).parsed
