from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.engine_name import EngineName
from ...models.error import Error
from ...models.stored_assessments import StoredAssessments
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    ids: str,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["ids"] = ids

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
        "url": "/scan/tables",
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Error | StoredAssessments | None:
    if response.status_code == 200:
        response_200 = StoredAssessments.from_dict(response.json())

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
) -> Response[Error | StoredAssessments]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    ids: str,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Response[Error | StoredAssessments]:
    """Scan Tables

     The status, health, storage and due work of some of a scan's tables, as last collected, and with no
    SQL.

    Args:
        ids (str): Up to 100 ids from `/scan`, with commas between them.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | StoredAssessments]
    """

    kwargs = _get_kwargs(
        ids=ids,
        engine=engine,
        max_bytes=max_bytes,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    ids: str,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Error | StoredAssessments | None:
    """Scan Tables

     The status, health, storage and due work of some of a scan's tables, as last collected, and with no
    SQL.

    Args:
        ids (str): Up to 100 ids from `/scan`, with commas between them.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | StoredAssessments
    """

    return sync_detailed(
        client=client,
        ids=ids,
        engine=engine,
        max_bytes=max_bytes,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    ids: str,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Response[Error | StoredAssessments]:
    """Scan Tables

     The status, health, storage and due work of some of a scan's tables, as last collected, and with no
    SQL.

    Args:
        ids (str): Up to 100 ids from `/scan`, with commas between them.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | StoredAssessments]
    """

    kwargs = _get_kwargs(
        ids=ids,
        engine=engine,
        max_bytes=max_bytes,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    ids: str,
    engine: EngineName | None | Unset = UNSET,
    max_bytes: int | None | Unset = UNSET,
) -> Error | StoredAssessments | None:
    """Scan Tables

     The status, health, storage and due work of some of a scan's tables, as last collected, and with no
    SQL.

    Args:
        ids (str): Up to 100 ids from `/scan`, with commas between them.
        engine (EngineName | None | Unset): The engine to write SQL for. Default: the table's
            `icelens.engine`, or else ICELENS_ENGINE.
        max_bytes (int | None | Unset): The most data that the statements may rewrite, in bytes or
            with a unit, as in 500GB. Default: the table's `icelens.max_rewrite_bytes`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | StoredAssessments
    """

    return (
        await asyncio_detailed(
            client=client,
            ids=ids,
            engine=engine,
            max_bytes=max_bytes,
        )
    ).parsed
