from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.scan_listing import ScanListing
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    patterns: str | Unset = "",
    catalog: None | str | Unset = UNSET,
    after: int | Unset = 0,
    limit: int | Unset = 1500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["patterns"] = patterns

    json_catalog: None | str | Unset
    if isinstance(catalog, Unset):
        json_catalog = UNSET
    else:
        json_catalog = catalog
    params["catalog"] = json_catalog

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/scan",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | ScanListing | None:
    if response.status_code == 200:
        response_200 = ScanListing.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Error.from_dict(response.json())

        return response_400

    if response.status_code == 404:
        response_404 = Error.from_dict(response.json())

        return response_404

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | ScanListing]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    patterns: str | Unset = "",
    catalog: None | str | Unset = UNSET,
    after: int | Unset = 0,
    limit: int | Unset = 1500,
) -> Response[Error | ScanListing]:
    """List Scan

     The tables that `patterns` name, for `icelens scan --api`. Those with no current report are its
    `failures`.

    Args:
        patterns (str | Unset): Databases or tables, with wildcards. Separate several with commas.
            Default: all. Default: ''.
        catalog (None | str | Unset): One of the watched catalogs.
        after (int | Unset): The last page's `next_after`. Default: 0.
        limit (int | Unset): The most rows to return. Default: 1500.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | ScanListing]
    """

    kwargs = _get_kwargs(
        patterns=patterns,
        catalog=catalog,
        after=after,
        limit=limit,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    patterns: str | Unset = "",
    catalog: None | str | Unset = UNSET,
    after: int | Unset = 0,
    limit: int | Unset = 1500,
) -> Error | ScanListing | None:
    """List Scan

     The tables that `patterns` name, for `icelens scan --api`. Those with no current report are its
    `failures`.

    Args:
        patterns (str | Unset): Databases or tables, with wildcards. Separate several with commas.
            Default: all. Default: ''.
        catalog (None | str | Unset): One of the watched catalogs.
        after (int | Unset): The last page's `next_after`. Default: 0.
        limit (int | Unset): The most rows to return. Default: 1500.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | ScanListing
    """

    return sync_detailed(
        client=client,
        patterns=patterns,
        catalog=catalog,
        after=after,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    patterns: str | Unset = "",
    catalog: None | str | Unset = UNSET,
    after: int | Unset = 0,
    limit: int | Unset = 1500,
) -> Response[Error | ScanListing]:
    """List Scan

     The tables that `patterns` name, for `icelens scan --api`. Those with no current report are its
    `failures`.

    Args:
        patterns (str | Unset): Databases or tables, with wildcards. Separate several with commas.
            Default: all. Default: ''.
        catalog (None | str | Unset): One of the watched catalogs.
        after (int | Unset): The last page's `next_after`. Default: 0.
        limit (int | Unset): The most rows to return. Default: 1500.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | ScanListing]
    """

    kwargs = _get_kwargs(
        patterns=patterns,
        catalog=catalog,
        after=after,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    patterns: str | Unset = "",
    catalog: None | str | Unset = UNSET,
    after: int | Unset = 0,
    limit: int | Unset = 1500,
) -> Error | ScanListing | None:
    """List Scan

     The tables that `patterns` name, for `icelens scan --api`. Those with no current report are its
    `failures`.

    Args:
        patterns (str | Unset): Databases or tables, with wildcards. Separate several with commas.
            Default: all. Default: ''.
        catalog (None | str | Unset): One of the watched catalogs.
        after (int | Unset): The last page's `next_after`. Default: 0.
        limit (int | Unset): The most rows to return. Default: 1500.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | ScanListing
    """

    return (
        await asyncio_detailed(
            client=client,
            patterns=patterns,
            catalog=catalog,
            after=after,
            limit=limit,
        )
    ).parsed
