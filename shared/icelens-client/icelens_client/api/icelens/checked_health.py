from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.checked_health import CheckedHealth
from ...models.error import Error
from ...types import Response


def _get_kwargs(
    database: str,
    table: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/tables/{database}/{table}/health/checked".format(
            database=quote(str(database), safe=""),
            table=quote(str(table), safe=""),
        ),
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> CheckedHealth | Error | None:
    if response.status_code == 200:
        response_200 = CheckedHealth.from_dict(response.json())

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
) -> Response[CheckedHealth | Error]:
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
) -> Response[CheckedHealth | Error]:
    """Checked Health

     The table's health, read live, with whatever could not be checked.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[CheckedHealth | Error]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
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
) -> CheckedHealth | Error | None:
    """Checked Health

     The table's health, read live, with whatever could not be checked.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        CheckedHealth | Error
    """

    return sync_detailed(
        database=database,
        table=table,
        client=client,
    ).parsed


async def asyncio_detailed(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
) -> Response[CheckedHealth | Error]:
    """Checked Health

     The table's health, read live, with whatever could not be checked.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[CheckedHealth | Error]
    """

    kwargs = _get_kwargs(
        database=database,
        table=table,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    database: str,
    table: str,
    *,
    client: AuthenticatedClient | Client,
) -> CheckedHealth | Error | None:
    """Checked Health

     The table's health, read live, with whatever could not be checked.

    Args:
        database (str): The table's namespace. Join the levels of a nested one with dots.
        table (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        CheckedHealth | Error
    """

    return (
        await asyncio_detailed(
            database=database,
            table=table,
            client=client,
        )
    ).parsed
