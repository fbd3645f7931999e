from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.engine_name import EngineName
from ...models.error import Error
from ...models.recommendation import Recommendation
from ...types import UNSET, Response, Unset


def _get_kwargs(
    database: str,
    table: str,
    *,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_engine: None | str | Unset
    if isinstance(engine, Unset):
        json_engine = UNSET
    elif isinstance(engine, str):
        json_engine = engine
    else:
        json_engine = engine
    params["engine"] = json_engine

    json_max_bytes: int | None | Unset
    if isinstance(max_bytes, Unset):
        json_max_bytes = UNSET
    else:
        json_max_bytes = max_bytes
    params["max_bytes"] = json_max_bytes

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/icepack/tables/{database}/{table}/maintenance/recommendation".format(
            database=quote(str(database), safe=""),
            table=quote(str(table), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | Recommendation | None:
    if response.status_code == 200:
        response_200 = Recommendation.from_dict(response.json())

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

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Error | Recommendation]:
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
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Response[Error | Recommendation]:
    """Recommendation

     What maintenance would help, and its SQL. It takes `engine` and `max_bytes`.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | Recommendation]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        engine=engine,
        max_bytes=max_bytes,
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
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Error | Recommendation | None:
    """Recommendation

     What maintenance would help, and its SQL. It takes `engine` and `max_bytes`.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | Recommendation
    """

    return sync_detailed(
        database=database,
        table=table,
        client=client,
        engine=engine,
        max_bytes=max_bytes,
    ).parsed


async def asyncio_detailed(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Response[Error | Recommendation]:
    """Recommendation

     What maintenance would help, and its SQL. It takes `engine` and `max_bytes`.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | Recommendation]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
        engine=engine,
        max_bytes=max_bytes,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Error | Recommendation | None:
    """Recommendation

     What maintenance would help, and its SQL. It takes `engine` and `max_bytes`.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | Recommendation
    """

    return (
        await asyncio_detailed(
            database=database,
            table=table,
            client=client,
            engine=engine,
            max_bytes=max_bytes,
        )
    ).parsed
