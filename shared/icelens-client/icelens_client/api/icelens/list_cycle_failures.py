from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.error import Error
from ...models.failure_list import FailureList
from ...types import UNSET, Response, Unset


def _get_kwargs(
    cycle_id: str,
    *,
    cause: None | str | Unset = UNSET,
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_cause: None | str | Unset
    if isinstance(cause, Unset):
        json_cause = UNSET
    else:
        json_cause = cause
    params["cause"] = json_cause

    json_limit: int | None | Unset
    if isinstance(limit, Unset):
        json_limit = UNSET
    else:
        json_limit = limit
    params["limit"] = json_limit

    params["offset"] = offset

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/cycles/{cycle_id}/failures".format(
            cycle_id=quote(str(cycle_id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Error | FailureList | None:
    if response.status_code == 200:
        response_200 = FailureList.from_dict(response.json())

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


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Error | FailureList]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    cycle_id: str,
    *,
    client: AuthenticatedClient | Client,
    cause: None | str | Unset = UNSET,
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Response[Error | FailureList]:
    """List Cycle Failures

     The tables and listings that failed in one cycle, with their errors.

    Args:
        cycle_id (str):
        cause (None | str | Unset): Only the failures with this cause, as given in `causes`.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | FailureList]
    """

    kwargs = _get_kwargs(
        cycle_id=cycle_id,
        cause=cause,
        limit=limit,
        offset=offset,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    cycle_id: str,
    *,
    client: AuthenticatedClient | Client,
    cause: None | str | Unset = UNSET,
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Error | FailureList | None:
    """List Cycle Failures

     The tables and listings that failed in one cycle, with their errors.

    Args:
        cycle_id (str):
        cause (None | str | Unset): Only the failures with this cause, as given in `causes`.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | FailureList
    """

    return sync_detailed(
        cycle_id=cycle_id,
        client=client,
        cause=cause,
        limit=limit,
        offset=offset,
    ).parsed


async def asyncio_detailed(
    cycle_id: str,
    *,
    client: AuthenticatedClient | Client,
    cause: None | str | Unset = UNSET,
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Response[Error | FailureList]:
    """List Cycle Failures

     The tables and listings that failed in one cycle, with their errors.

    Args:
        cycle_id (str):
        cause (None | str | Unset): Only the failures with this cause, as given in `causes`.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Error | FailureList]
    """

    kwargs = _get_kwargs(
        cycle_id=cycle_id,
        cause=cause,
        limit=limit,
        offset=offset,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    cycle_id: str,
    *,
    client: AuthenticatedClient | Client,
    cause: None | str | Unset = UNSET,
    limit: int | None | Unset = UNSET,
    offset: int | Unset = 0,
) -> Error | FailureList | None:
    """List Cycle Failures

     The tables and listings that failed in one cycle, with their errors.

    Args:
        cycle_id (str):
        cause (None | str | Unset): Only the failures with this cause, as given in `causes`.
        limit (int | None | Unset): The most rows to return. Default: all.
        offset (int | Unset): The rows to skip. Use the last page's `next_offset`. Default: 0.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Error | FailureList
    """

    return (
        await asyncio_detailed(
            cycle_id=cycle_id,
            client=client,
            cause=cause,
            limit=limit,
            offset=offset,
        )
    ).parsed
