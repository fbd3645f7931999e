"""Reads and lists S3 objects through libcurl, at a tenth of boto3's CPU for each request.

One connection serves all credentials, so a catalog that vends different ones for each table costs nothing extra. The
obstore library cannot do that. Nor can it read keys with a doubled slash, which a table gets when its location ends in
a slash.
"""

import hashlib
import re
import threading
from collections.abc import Iterator, Mapping
from datetime import datetime
from io import BytesIO
from itertools import chain
from math import ceil
from typing import NamedTuple
from urllib.parse import quote, unquote_plus, urlencode
from xml.etree import ElementTree

import pycurl
from botocore.auth import S3SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import aws_credentials, error_code
from icelens.aws_properties import setting
from icelens.clock import Deadline
from icelens.errors import AccessDenied, MissingObject, Unavailable, UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.locations import ListedFile, ListingPage, is_in_a_directory_bucket
from icelens.lake.error_text import CHECK_MISSING_FILE, USUALLY_TEMPORARY, without_repeated_status
from icelens.lake.s3_address import Address, Addresses
from icelens.retry import TryAgain, with_retries
from icelens.text import is_true

_ATTEMPTS = 4
_CONNECT_SECONDS = 3
_STALL_SECONDS = 10
_STALL_BYTES_PER_SECOND = 1000  # a transfer that stays slower than this for _STALL_SECONDS is abandoned
_LONGEST_TRANSFER_SECONDS = 900
_STEP = "waiting for S3"  # completes the message "timed out while ..."
_MAX_LISTING_BYTES = 16 * limits.MIB
_MAX_ERROR_BYTES = 64 * 1024
_RETRIED_CODES = ("InternalError", "RequestTimeout", "ServiceUnavailable")
_EXPIRED_CODES = ("ExpiredToken", "TokenRefreshRequired")
_WRONG_REGION_STATUSES = (301, 302, 307, 400)
_ERROR_DOCUMENT = re.compile(rb"\s*(<\?xml[^>]*>)?\s*<Error[ >]")  # S3 can send one with status 200
_ERROR_CODE = re.compile(rb"<Code>([\w.]{1,100})</Code>")
_BUCKET_REGION = re.compile(rb"(?:x-amz-bucket-region: *|<Region>)([a-z0-9-]{1,40})", re.IGNORECASE)
_DOT_SEGMENT = re.compile(r"(^|/)\.\.?(/|$)")
_EMPTY_BODY_HEADER = f"x-amz-content-sha256: {hashlib.sha256().hexdigest()}"
_ARCHIVE_CLASSES = ("GLACIER", "DEEP_ARCHIVE")  # objects in these cannot be read until they are restored
_CHECK_ENDPOINT = "check that s3.endpoint, if it is set, names an S3-compatible service"

_thread = threading.local()  # a handle keeps its connections open, and belongs to one thread


class _Request(NamedTuple):
    """A GET for one bucket, with its limits on size and time."""

    path: str  # after the bucket's URL: a quoted key, or a query string
    max_bytes: int
    deadline: Deadline


class _Response(NamedTuple):
    """The status and body that S3 sent."""

    status: int
    body: bytes


class S3:
    """A read-only S3 client, configured by PyIceberg's `s3.*` and `client.*` properties. It is thread-safe."""

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = properties
        self._is_anonymous = is_true(setting(properties, "s3", "anonymous"))
        self._headers = [_EMPTY_BODY_HEADER]
        if is_true(properties.get("s3.requester-pays")):
            self._headers.append("x-amz-request-payer: requester")
        self._addresses = Addresses(properties)

    def read(self, bucket: str, key: str, max_bytes: int, deadline: Deadline) -> bytes:
        if not key:
            raise UnreadableTable("not a valid S3 address; it needs a key after the bucket")
        return self._get(bucket, _Request(quote(key, safe="/", errors="replace"), max_bytes, deadline))

    def list_pages(
        self, bucket: str, prefix: str, deadline: Deadline, *, is_recursive: bool, start_after: str | None = None
    ) -> Iterator[list[ListedFile]]:
        """Yields pages of the objects under a prefix, in the order of their keys."""
        query = _listing_query(prefix, is_recursive)
        if is_in_a_directory_bucket(f"s3://{bucket}"):
            query["prefix"] = prefix[: prefix.rfind("/") + 1]
            files = chain.from_iterable(self._pages(bucket, query, deadline))
            yield sorted(file for file in files if file.name.startswith(prefix) and file.name > (start_after or ""))
            return
        if start_after:
            query["start-after"] = start_after
        yield from self._pages(bucket, query, deadline)

    def list_top(self, bucket: str, folder: str, deadline: Deadline) -> list[str] | None:
        """The keys of the files and folders directly in a folder. None if they are too many for one request."""
        page = self._page(bucket, _listing_query(folder, is_recursive=False), deadline)
        return None if page.next_token else [*(file.name for file in page.files), *page.folders]

    def list_page(
        self, bucket: str, folder: str, is_recursive: bool, start_after: str, token: str | None, deadline: Deadline
    ) -> ListingPage:
        """One page of a folder's listing: the first, or the one that the `token` of the page before names."""
        position = {"start-after": start_after, "continuation-token": token}
        query = _listing_query(folder, is_recursive) | {name: value for name, value in position.items() if value}
        return self._page(bucket, query, deadline)

    def _page(self, bucket: str, query: dict[str, str], deadline: Deadline) -> ListingPage:
        path = f"?{urlencode(sorted(query.items()), quote_via=quote)}"
        page = _parse_listing(self._get(bucket, _Request(path, _MAX_LISTING_BYTES, deadline)))
        if page.next_token and page.next_token == query.get("continuation-token"):
            raise UnreadableTable(f"S3 repeated a page of the listing; {_CHECK_ENDPOINT}")
        return page

    def _pages(self, bucket: str, query: dict[str, str], deadline: Deadline) -> Iterator[list[ListedFile]]:
        while True:
            files, _, token = self._page(bucket, query, deadline)
            yield files
            if not token:
                return
            query["continuation-token"] = token

    def _get(self, bucket: str, request: _Request) -> bytes:
        """Sends a request and returns the body.

        It follows a redirect to another region, and retries temporary errors.
        """

        def attempt() -> bytes:
            address = self._addresses.of(bucket)
            reply = self._send(address, request)
            if reply.status in _WRONG_REGION_STATUSES and (region := self._ask_for_other_region(address, request)):
                self._addresses.set_region(bucket, region)
                reply = self._send(self._addresses.of(bucket), request)
            if reply.status != 200 or _ERROR_DOCUMENT.match(reply.body):
                raise _error_of(reply)
            limits.enforce(len(reply.body), request.max_bytes, limits.FILE_BYTES)
            return reply.body

        return with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.1, deadline=request.deadline)

    def _ask_for_other_region(self, address: Address, request: _Request) -> str | None:
        """Repeats a refused request to learn the bucket's region. None if S3 names no other region.

        The region is in the reply's headers, and keeping those for every reply would double the cost of a request.
        """
        headers = BytesIO()
        reply = self._send(address, request, headers)
        match = _BUCKET_REGION.search(headers.getvalue() + reply.body[:_MAX_ERROR_BYTES])
        return match[1].decode() if match and match[1].decode() != address.region else None

    def _send(self, address: Address, request: _Request, reply_headers: BytesIO | None = None) -> _Response:
        """Signs and sends one GET, and returns the reply whatever its status. A network error raises `TryAgain`.

        If `reply_headers` is given, the reply's raw headers are written to it.
        """
        path, max_bytes, deadline = request
        seconds_left = min(deadline.check(_STEP), _LONGEST_TRANSFER_SECONDS)
        curl = _curl_handle()
        body = BytesIO()
        try:
            curl.setopt(pycurl.URL, address.bucket_url + path)
            curl.setopt(pycurl.TIMEOUT_MS, ceil(1000 * seconds_left) + 1)
            curl.setopt(pycurl.PROXY, address.proxy)
            curl.setopt(pycurl.CAINFO, address.ca_file)
            curl.setopt(pycurl.MAXFILESIZE_LARGE, max(max_bytes, _MAX_ERROR_BYTES))
            curl.setopt(pycurl.WRITEDATA, body)
            if reply_headers:
                curl.setopt(pycurl.WRITEHEADER, reply_headers)
            has_dot_segment = bool(_DOT_SEGMENT.search(path))  # in an S3 key, `.` and `..` are ordinary text
            curl.setopt(pycurl.PATH_AS_IS, has_dot_segment)
            curl.setopt(pycurl.HTTPHEADER, self._signed_headers(curl, address, path if has_dot_segment else None))
            curl.perform()
            return _Response(curl.getinfo(pycurl.RESPONSE_CODE), body.getvalue())
        except pycurl.error as error:
            code = int(error.args[0])
            if code == pycurl.E_FILESIZE_EXCEEDED:
                limits.enforce(max_bytes + 1, max_bytes, limits.FILE_BYTES)
            deadline.check(_STEP)
            # The error's own text can name a proxy with its password.
            cause = _CURL_ERRORS.get(code, f"the transfer was interrupted; {USUALLY_TEMPORARY}")
            raise TryAgain(Unavailable(f"S3 cannot be read: {cause}")) from None
        finally:
            curl.reset()

    def _signed_headers(self, curl: pycurl.Curl, address: Address, dotted_path: str | None) -> list[str]:
        """Has the request signed, and returns the headers to send.

        Usually libcurl signs it. `dotted_path` is the request's path if that has a `.` or `..` segment, and then
        botocore signs it instead.
        """
        if self._is_anonymous:
            return self._headers
        try:
            credentials = aws_credentials(self._properties, "s3")
            keys = credentials and credentials.get_frozen_credentials()
        except (BotoCoreError, ClientError) as error:
            cause = error_code(error)
            raise Unavailable(
                f"S3 cannot be read: getting AWS credentials failed with {cause}; log in again, or check the role"
            ) from None
        if not keys:
            raise AccessDenied(
                "S3 cannot be read: found no AWS credentials; set AWS_PROFILE, or the catalog's s3.access-key-id and "
                "s3.secret-access-key"
            )
        # A catalog may have vended these keys, and a line break in one would inject another header.
        if not all(text.isascii() and text.isprintable() for text in keys[:3] if text):
            raise UnreadableTable(
                "the S3 credentials contain a line break or another invalid character; "
                "check the configured keys, or those that the catalog vends"
            )
        if dotted_path:  # libcurl refuses to sign a path that it may not normalize
            headers = dict(header.split(": ") for header in self._headers)
            request = AWSRequest("GET", address.bucket_url + dotted_path, headers)
            S3SigV4Auth(keys, address.service, address.region).add_auth(request)
            return [f"{name}: {value}" for name, value in request.headers.items()]
        curl.setopt(pycurl.AWS_SIGV4, f"aws:amz:{address.region}:{address.service}")
        curl.setopt(pycurl.USERNAME, keys.access_key)
        curl.setopt(pycurl.PASSWORD, keys.secret_key)
        return [*self._headers, f"x-amz-security-token: {keys.token}"] if keys.token else self._headers


_CURL_ERRORS = {
    pycurl.E_COULDNT_RESOLVE_HOST: "its host name does not resolve; check s3.endpoint, s3.region and the network",
    pycurl.E_COULDNT_CONNECT: "the connection failed; check s3.endpoint, any proxy and the network",
    pycurl.E_OPERATION_TIMEDOUT: f"the request timed out; {USUALLY_TEMPORARY}",
    pycurl.E_PEER_FAILED_VERIFICATION: "its TLS certificate is not trusted; put its issuer in AWS_CA_BUNDLE",
}


def _curl_handle() -> pycurl.Curl:
    """This thread's libcurl handle, with the options that all requests share."""
    if not hasattr(_thread, "curl"):
        _thread.curl = pycurl.Curl()
    curl: pycurl.Curl = _thread.curl
    curl.setopt(pycurl.NOSIGNAL, True)
    curl.setopt(pycurl.PROTOCOLS, pycurl.PROTO_HTTP | pycurl.PROTO_HTTPS)
    curl.setopt(pycurl.NOPROXY, "")  # the address already says whether to use a proxy
    curl.setopt(pycurl.USERAGENT, "IceLens")
    curl.setopt(pycurl.BUFFERSIZE, 256 * 1024)
    curl.setopt(pycurl.CONNECTTIMEOUT, _CONNECT_SECONDS)
    curl.setopt(pycurl.LOW_SPEED_LIMIT, _STALL_BYTES_PER_SECOND)
    curl.setopt(pycurl.MAXCONNECTS, 2)  # each connection uses a file descriptor
    curl.setopt(pycurl.LOW_SPEED_TIME, _STALL_SECONDS)
    return curl


def _error_of(reply: _Response) -> Exception:
    """The exception for a failed reply, wrapped in `TryAgain` if a retry may help.

    AWS's own messages can quote a key or a signature, so only the status and the code are kept.
    """
    match = _ERROR_CODE.search(reply.body)
    code = match[1].decode() if match else ""
    message = "S3 answered " + without_repeated_status(f"HTTP {reply.status} {code}")
    if reply.status == 429 or code == "SlowDown" or (reply.status == 503 and not code):
        return TryAgain(Unavailable(f"{message}; {USUALLY_TEMPORARY}"), is_throttled=True)
    if reply.status >= 500 or code in _RETRIED_CODES:
        return TryAgain(Unavailable(f"{message}; {USUALLY_TEMPORARY}"))
    if code in _EXPIRED_CODES:
        return Unavailable(f"{message}; renew the AWS credentials if this continues")
    if reply.status == 403:
        return AccessDenied(message)  # FileReader adds the advice, which depends on the catalog
    if reply.status == 404:
        return MissingObject(f"{message}; {CHECK_MISSING_FILE}")
    return UnreadableTable(f"{message}; check the path, s3.endpoint and s3.region")


def _listing_query(prefix: str, is_recursive: bool) -> dict[str, str]:
    query = {"list-type": "2", "encoding-type": "url", "prefix": prefix}
    return query if is_recursive else query | {"delimiter": "/"}


def _parse_listing(body: bytes) -> ListingPage:
    try:
        root = ElementTree.fromstring(re.sub(rb' xmlns="[^"]*"', b"", body, count=1))
        if root.tag != "ListBucketResult":
            raise ValueError("another document")
        is_encoded = root.findtext("EncodingType") == "url"
        objects = []
        for item in root.findall("Contents"):
            key = item.findtext("Key", "")
            file = ListedFile(
                unquote_plus(key) if is_encoded else key,
                int(item.findtext("Size", "")),
                datetime.fromisoformat(item.findtext("LastModified", "")).timestamp(),
                item.findtext("StorageClass") in _ARCHIVE_CLASSES,
            )
            objects.append(file)
    except (ElementTree.ParseError, ValueError):
        raise UnreadableTable(f"S3's listing is malformed; {_CHECK_ENDPOINT}") from None
    token = root.findtext("NextContinuationToken")
    if root.findtext("IsTruncated") == "true" and not token:
        raise UnreadableTable(f"S3 sent part of a listing with no continuation token; {_CHECK_ENDPOINT}")
    folders = [item.findtext("Prefix", "") for item in root.findall("CommonPrefixes")]
    return ListingPage(objects, list(map(unquote_plus, folders)) if is_encoded else folders, token)
