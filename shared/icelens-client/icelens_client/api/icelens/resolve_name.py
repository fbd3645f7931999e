from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.named_table import NamedTable
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    name: str,
    catalog: None | str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["name"] = name

    json_catalog: None | str | Unset
    if isinstance(catalog, Unset):
        json_catalog = UNSET
    else:
        json_catalog = catalog
    params["catalog"] = json_catalog

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/tables/resolve",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | NamedTable | None:
    if response.status_code == 200:
        response_200 = NamedTable.from_dict(response.json())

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | NamedTable]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    name: str,
    catalog: None | str | Unset = UNSET,
) -> Response[Error | NamedTable]:
    """Resolve Name

     The database and table that a name such as `lake.shop.orders` means. The table may not exist.

    Args:
        name (str): A table's name, as in SQL.
        catalog (None | str | Unset): One of the watched catalogs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | NamedTable]
    """

    kwargs = _get_kwargs(
        name=name,
        catalog=catalog,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    name: str,
    catalog: None | str | Unset = UNSET,
) -> Error | NamedTable | None:
    """Resolve Name

     The database and table that a name such as `lake.shop.orders` means. The table may not exist.

    Args:
        name (str): A table's name, as in SQL.
        catalog (None | str | Unset): One of the watched catalogs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | NamedTable
    """

    return sync_detailed(
        client=client,
        name=name,
        catalog=catalog,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    name: str,
    catalog: None | str | Unset = UNSET,
) -> Response[Error | NamedTable]:
    """Resolve Name

     The database and table that a name such as `lake.shop.orders` means. The table may not exist.

    Args:
        name (str): A table's name, as in SQL.
        catalog (None | str | Unset): One of the watched catalogs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | NamedTable]
    """

    kwargs = _get_kwargs(
        name=name,
        catalog=catalog,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    name: str,
    catalog: None | str | Unset = UNSET,
) -> Error | NamedTable | None:
    """Resolve Name

     The database and table that a name such as `lake.shop.orders` means. The table may not exist.

    Args:
        name (str): A table's name, as in SQL.
        catalog (None | str | Unset): One of the watched catalogs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | NamedTable
    """

    return (
        await asyncio_detailed(
            client=client,
            name=name,
            catalog=catalog,
        )
    ).parsed
