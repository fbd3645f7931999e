from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.history import History
from ...types import UNSET, Response, Unset


def _get_kwargs(
    database: str,
    table: str,
    *,
    limit: int | Unset = 100,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/tables/{database}/{table}/health/history".format(
            database=quote(str(database), safe=""),
            table=quote(str(table), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | History | None:
    if response.status_code == 200:
        response_200 = History.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Error.from_dict(response.json())

        return response_400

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | History]:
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
    limit: int | Unset = 100,
) -> Response[Error | History]:
    """Health History

     The table's health and main figures at each collection of the last 14 days, newest first.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 100.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | History]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        limit=limit,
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
    limit: int | Unset = 100,
) -> Error | History | None:
    """Health History

     The table's health and main figures at each collection of the last 14 days, newest first.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 100.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | History
    """

    return sync_detailed(
        database=database,
        table=table,
        client=client,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    limit: int | Unset = 100,
) -> Response[Error | History]:
    """Health History

     The table's health and main figures at each collection of the last 14 days, newest first.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 100.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | History]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    limit: int | Unset = 100,
) -> Error | History | None:
    """Health History

     The table's health and main figures at each collection of the last 14 days, newest first.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        limit (int | Unset): The most rows to return. Default: 100.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | History
    """

    return (
        await asyncio_detailed(
            database=database,
            table=table,
            client=client,
            limit=limit,
        )
    ).parsed
