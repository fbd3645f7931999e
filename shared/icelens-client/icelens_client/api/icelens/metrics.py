from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.metrics_by_type_0 import MetricsByType0
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    by: MetricsByType0 | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_by: None | str | Unset
    if isinstance(by, Unset):
        json_by = UNSET
    elif isinstance(by, str):
        json_by = by
    else:
        json_by = by
    params["by"] = json_by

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

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/metrics",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | str | None:
    if response.status_code == 200:
        response_200 = response.text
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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | str]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    by: MetricsByType0 | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
) -> Response[Error | str]:
    """Metrics

     Totals and the state of collection, for Prometheus. `by` gives series for each database, owner or
    table.

    Args:
        by (MetricsByType0 | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | str]
    """

    kwargs = _get_kwargs(
        by=by,
        database=database,
        owner=owner,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    by: MetricsByType0 | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
) -> Error | str | None:
    """Metrics

     Totals and the state of collection, for Prometheus. `by` gives series for each database, owner or
    table.

    Args:
        by (MetricsByType0 | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | str
    """

    return sync_detailed(
        client=client,
        by=by,
        database=database,
        owner=owner,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    by: MetricsByType0 | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
) -> Response[Error | str]:
    """Metrics

     Totals and the state of collection, for Prometheus. `by` gives series for each database, owner or
    table.

    Args:
        by (MetricsByType0 | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | str]
    """

    kwargs = _get_kwargs(
        by=by,
        database=database,
        owner=owner,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    by: MetricsByType0 | None | Unset = UNSET,
    database: None | str | Unset = UNSET,
    owner: None | str | Unset = UNSET,
) -> Error | str | None:
    """Metrics

     Totals and the state of collection, for Prometheus. `by` gives series for each database, owner or
    table.

    Args:
        by (MetricsByType0 | None | Unset):
        database (None | str | Unset): Only the tables of this database.
        owner (None | str | Unset): Only the tables of this owner.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | str
    """

    return (
        await asyncio_detailed(
            client=client,
            by=by,
            database=database,
            owner=owner,
        )
    ).parsed
