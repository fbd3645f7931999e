"""Reads and lists S3 objects through libcurl, at a tenth of boto3's CPU for each request.

One connection serves all credentials, so a catalog that vends a set for each table costs no more. obstore does neither
that, nor keys with a doubled slash, which a location that ends in a slash gives.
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

from icelens.aws import aws_credentials, error_code, setting
from icelens.clock import Deadline
from icelens.errors import AccessDenied, MissingObject, Unavailable, UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.locations import ListedFile
from icelens.lake.s3_address import Address, Addresses
from icelens.retry import TryAgain, with_retries
from icelens.text import is_true

_ATTEMPTS = 4
_CONNECT_SECONDS = 3
_SILENCE_SECONDS = 10
_SILENCE_BYTES_A_SECOND = 1000  # anything slower counts as silence
_LONGEST_TRANSFER_SECONDS = 900
_STEP = "waiting for S3"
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
_ARCHIVE_CLASSES = ("GLACIER", "DEEP_ARCHIVE")
_DIRECTORY_BUCKET_ENDING = "--x-s3"

_thread = threading.local()  # a handle keeps its connections open, and belongs to one thread


class _Request(NamedTuple):
    path: str
    max_bytes: int
    deadline: Deadline


class _Reply(NamedTuple):
    status: int
    body: bytes


class _Page(NamedTuple):
    files: list[ListedFile]
    folders: list[str]  # that a listing by delimiter has rolled up
    next_token: str | None


class S3:
    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = properties
        self._is_anonymous = is_true(setting(properties, "s3", "anonymous"))
        self._headers = [_EMPTY_BODY_HEADER]
        if is_true(properties.get("s3.requester-pays")):
            self._headers.append("x-amz-request-payer: requester")
        self._addresses = Addresses(properties)

    def read(self, bucket: str, key: str, max_bytes: int, deadline: Deadline) -> bytes:
        if not key:
            raise UnreadableTable("not a valid S3 address")
        return self._get(bucket, _Request(quote(key, safe="/", errors="replace"), max_bytes, deadline))

    def list_pages(
        self, bucket: str, prefix: str, deadline: Deadline, *, is_recursive: bool, start_after: str | None = None
    ) -> Iterator[list[ListedFile]]:
        """In the order of their keys."""
        query = {"list-type": "2", "encoding-type": "url", "prefix": prefix}
        if not is_recursive:
            query["delimiter"] = "/"
        if bucket.endswith(_DIRECTORY_BUCKET_ENDING):  # it lists only whole folders, and in no order
            query["prefix"] = prefix[: prefix.rfind("/") + 1]
            files = chain.from_iterable(self._pages(bucket, query, deadline))
            yield sorted(file for file in files if file.name.startswith(prefix) and file.name > (start_after or ""))
            return
        if start_after:
            query["start-after"] = start_after
        yield from self._pages(bucket, query, deadline)

    def list_top(self, bucket: str, folder: str, deadline: Deadline) -> list[str] | None:
        """The keys of the files and folders directly in a folder. None if they are too many for one request."""
        query = {"list-type": "2", "encoding-type": "url", "prefix": folder, "delimiter": "/"}
        page = self._page(bucket, query, deadline)
        return None if page.next_token else [*(file.name for file in page.files), *page.folders]

    def _page(self, bucket: str, query: dict[str, str], deadline: Deadline) -> _Page:
        path = f"?{urlencode(sorted(query.items()), quote_via=quote)}"
        return _parse_listing(self._get(bucket, _Request(path, _MAX_LISTING_BYTES, deadline)))

    def _pages(self, bucket: str, query: dict[str, str], deadline: Deadline) -> Iterator[list[ListedFile]]:
        while True:
            files, _, token = self._page(bucket, query, deadline)
            yield files
            if not token:
                return
            if token == query.get("continuation-token"):
                raise UnreadableTable("S3 repeated a page of the listing")
            query["continuation-token"] = token

    def _get(self, bucket: str, request: _Request) -> bytes:
        def attempt() -> bytes:
            address = self._addresses.of(bucket)
            reply = self._send(address, request)
            if reply.status in _WRONG_REGION_STATUSES and (region := self._ask_for_other_region(address, request)):
                self._addresses.move(bucket, region)
                reply = self._send(self._addresses.of(bucket), request)
            if reply.status != 200 or _ERROR_DOCUMENT.match(reply.body):
                raise _error_of(reply)
            limits.enforce(len(reply.body), request.max_bytes, limits.FILE_BYTES)
            return reply.body

        return with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.1, deadline=request.deadline)

    def _ask_for_other_region(self, address: Address, request: _Request) -> str | None:
        """Asks again for the headers, as keeping those of every reply would double its cost."""
        headers = BytesIO()
        reply = self._send(address, request, headers)
        match = _BUCKET_REGION.search(headers.getvalue() + reply.body[:_MAX_ERROR_BYTES])
        return match[1].decode() if match and match[1].decode() != address.region else None

    def _send(self, address: Address, request: _Request, reply_headers: BytesIO | None = None) -> _Reply:
        path, max_bytes, deadline = request
        seconds_left = min(deadline.check(_STEP), _LONGEST_TRANSFER_SECONDS)
        curl = _handle()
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
            has_dot_segment = bool(_DOT_SEGMENT.search(path))  # which in a key is only text
            curl.setopt(pycurl.PATH_AS_IS, has_dot_segment)
            curl.setopt(pycurl.HTTPHEADER, self._signed_headers(curl, address, path if has_dot_segment else None))
            curl.perform()
            return _Reply(curl.getinfo(pycurl.RESPONSE_CODE), body.getvalue())
        except pycurl.error as error:
            code = int(error.args[0])
            if code == pycurl.E_FILESIZE_EXCEEDED:
                limits.enforce(max_bytes + 1, max_bytes, limits.FILE_BYTES)
            deadline.check(_STEP)
            # The error's own text can name a proxy with its password.
            raise TryAgain(Unavailable(f"S3 cannot be read: {_FAULTS.get(code, 'the transfer broke')}")) from None
        finally:
            curl.reset()

    def _signed_headers(self, curl: pycurl.Curl, address: Address, dotted_path: str | None) -> list[str]:
        if self._is_anonymous:
            return self._headers
        try:
            credentials = aws_credentials(self._properties, "s3")
            keys = credentials and credentials.get_frozen_credentials()
        except (BotoCoreError, ClientError) as error:
            raise Unavailable(f"S3 cannot be read: {error_code(error)}") from None
        if not keys:
            raise AccessDenied("S3 cannot be read: there are no AWS credentials")
        # A catalog chose these texts, and a line end in one would start another header.
        if not all(text.isascii() and text.isprintable() for text in keys[:3] if text):
            raise UnreadableTable("the S3 credentials hold characters that no key has")
        if dotted_path:  # libcurl refuses to sign a path that it may not tidy
            headers = dict(header.split(": ") for header in self._headers)
            request = AWSRequest("GET", address.bucket_url + dotted_path, headers)
            S3SigV4Auth(keys, address.service, address.region).add_auth(request)
            return [f"{name}: {value}" for name, value in request.headers.items()]
        curl.setopt(pycurl.AWS_SIGV4, f"aws:amz:{address.region}:{address.service}")
        curl.setopt(pycurl.USERNAME, keys.access_key)
        curl.setopt(pycurl.PASSWORD, keys.secret_key)
        return [*self._headers, f"x-amz-security-token: {keys.token}"] if keys.token else self._headers


_FAULTS = {
    pycurl.E_COULDNT_RESOLVE_HOST: "its host is not known",
    pycurl.E_COULDNT_CONNECT: "there is no connection to it",
    pycurl.E_OPERATION_TIMEDOUT: "it timed out",
    pycurl.E_PEER_FAILED_VERIFICATION: "its certificate is not trusted",
}


def _handle() -> pycurl.Curl:
    if not hasattr(_thread, "curl"):
        _thread.curl = pycurl.Curl()
    curl: pycurl.Curl = _thread.curl
    curl.setopt(pycurl.NOSIGNAL, True)
    curl.setopt(pycurl.PROTOCOLS, pycurl.PROTO_HTTP | pycurl.PROTO_HTTPS)
    curl.setopt(pycurl.NOPROXY, "")  # the address has decided that
    curl.setopt(pycurl.USERAGENT, "IceLens")
    curl.setopt(pycurl.BUFFERSIZE, 256 * 1024)
    curl.setopt(pycurl.CONNECTTIMEOUT, _CONNECT_SECONDS)
    curl.setopt(pycurl.LOW_SPEED_LIMIT, _SILENCE_BYTES_A_SECOND)
    curl.setopt(pycurl.MAXCONNECTS, 2)  # each holds a descriptor
    curl.setopt(pycurl.LOW_SPEED_TIME, _SILENCE_SECONDS)
    return curl


def _error_of(reply: _Reply) -> Exception:
    """AWS's own messages can quote a key or a signature, so only the status and the code are kept."""
    match = _ERROR_CODE.search(reply.body)
    code = match[1].decode() if match else ""
    message = f"S3 answered HTTP {reply.status} {code}".strip()
    if reply.status == 429 or code == "SlowDown" or (reply.status == 503 and not code):
        return TryAgain(Unavailable(message), is_throttled=True)
    if reply.status >= 500 or code in _RETRIED_CODES:
        return TryAgain(Unavailable(message))
    if code in _EXPIRED_CODES:
        return Unavailable(message)
    if reply.status == 403:
        return AccessDenied(message)
    return MissingObject(message) if reply.status == 404 else UnreadableTable(message)


def _parse_listing(body: bytes) -> _Page:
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
        raise UnreadableTable("S3's listing is malformed") from None
    token = root.findtext("NextContinuationToken")
    if root.findtext("IsTruncated") == "true" and not token:
        raise UnreadableTable("S3 cut its listing short, and gave no way to go on")
    folders = [item.findtext("Prefix", "") for item in root.findall("CommonPrefixes")]
    return _Page(objects, list(map(unquote_plus, folders)) if is_encoded else folders, token)
