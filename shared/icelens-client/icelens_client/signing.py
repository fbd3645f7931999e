"""A client for a deployment with IAM access, which signs each request with AWS SigV4. It needs `boto3`.

This module is written by hand, and `make client` keeps it.
"""

import re

import boto3
import httpx
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.exceptions import NoCredentialsError, NoRegionError

from .client import Client

_TIMEOUT_SECONDS = 60  # longer than API Gateway waits for the function


def signed_client(url: str, session: boto3.Session | None = None) -> Client:
    """A client of the API at `url`, which signs as the session's identity, or else as boto3's default one.

    The region is the one in API Gateway's address. For any other address it is the session's.
    """
    session = session or boto3.Session()
    in_address = re.search(r"\.execute-api\.([a-z0-9-]+)\.", httpx.URL(url).host)
    region = in_address[1] if in_address else session.region_name
    if not region:
        raise NoRegionError
    credentials = session.get_credentials()
    if credentials is None:
        raise NoCredentialsError

    def sign(request: httpx.Request) -> httpx.Request:
        # botocore would sign a query in the address as httpx encoded it, with + for a space, and AWS expects %20.
        signed = AWSRequest(request.method, str(request.url.copy_with(query=None)), params=dict(request.url.params))
        # A role's keys expire in the course of a night, and this renews them.
        SigV4Auth(credentials.get_frozen_credentials(), "execute-api", region).add_auth(signed)
        request.headers.update(dict(signed.headers.items()))
        return request

    timeout = httpx.Timeout(_TIMEOUT_SECONDS)
    return Client(url, timeout=timeout, httpx_args={"auth": sign}, raise_on_unexpected_status=True)
