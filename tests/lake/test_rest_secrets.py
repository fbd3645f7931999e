"""No error of a REST catalog holds a secret, whatever its server or a library quotes."""

import traceback
from base64 import b64encode

import pytest
from pyiceberg.catalog.rest.auth import AuthManager

from icelens.clock import Deadline
from icelens.errors import IceLensError
from icelens.lake.catalogs.rest.catalog import RestCatalog
from icelens.names import TableName
from tests.support.rest_server import error

BASIC = {"auth.type": "basic", "auth.basic.username": "me", "auth.basic.password": "hunter2"}


def failure_of(rest, properties):
    """The error of loading a table, with every cause that a log would show."""
    with pytest.raises(IceLensError) as raised:
        RestCatalog("lake", {"uri": rest.url, **properties}).open_table(TableName(("a",), "t"), Deadline(20))
    return "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("status", [400, 401, 503])
@pytest.mark.parametrize(
    ("properties", "quoted"),
    [
        ({"header.apikey": "hunter2"}, "hunter2"),
        ({"header.X-Anything": "hunter2"}, "HUNTER2"),
        ({"header.Cookie": "theme=dark; sid=hunter2"}, "theme=dark; sid=hunter2"),
        ({"header.cookie": 'sid="hunter2"; theme=dark'}, "hunter2"),
        ({"header.cookie": "sid=hunter2; theme=dark"}, "hunter2"),
        ({"header.proxy-login": "Bearer hunter2"}, "hunter2"),
        ({"header.authorization": f"Basic {b64encode(b'me:hunter2').decode()}"}, "hunter2"),
        ({"header.apikey": "a+b/c=d e"}, "a%2Bb%2Fc%3Dd+e"),
        ({"token": "0123456789abcdefghij"}, "0123456789ab"),
        (BASIC, b64encode(b"me:hunter2").decode()),
    ],
)
def test_a_quoted_secret_is_removed_and_the_rest_is_kept(rest, no_backoff, properties, quoted, status):
    rest.intercept = lambda request: error(status, f"the key <{quoted}> is revoked")
    assert "the key <[secret]> is revoked" in failure_of(rest, properties)


def test_a_secret_across_the_end_of_the_quote_is_removed(rest):
    rest.intercept = lambda request: (400, {"message": "." * 297 + "hunter2"})
    assert failure_of(rest, {"header.apikey": "hunter2"}).endswith("...[secret]\n")


@pytest.mark.parametrize(
    "config", [(200, {"overrides": {"header.apikey": "hunter2"}}), (200, {}, {"Set-Cookie": "sid=hunter2; Path=/"})]
)
def test_a_secret_that_the_server_handed_out_is_removed(rest, config):
    rest.intercept = lambda request: config if request.path == "/v1/config" else error(400, "<hunter2> has expired")
    assert "<[secret]> has expired" in failure_of(rest, {})


def test_what_is_no_secret_stays(rest):
    message = "realm production does not offer vended-credentials in version 1, so send a Bearer token"
    rest.intercept = lambda request: error(400, message)
    headers = {"polaris-realm": "production", "X-Iceberg-Access-Delegation": "vended-credentials", "x-version": "1"}
    assert message in failure_of(rest, {"token": "hunter2"} | {f"header.{key}": text for key, text in headers.items()})


@pytest.mark.parametrize("status", [400, 429, 500])
def test_a_token_endpoint_is_never_quoted(rest, no_backoff, status):
    rest.intercept = lambda request: error(status, "invalid_scope for the new token hunter2")
    failure = failure_of(rest, {"credential": "id:s3cret"})
    assert f"the OAuth token endpoint answered HTTP {status} invalid_scope; " in failure
    assert "hunter2" not in failure


@pytest.mark.parametrize("key", ["token", "header.apikey"])
@pytest.mark.parametrize("value", ["hunter2\nx", "hunter2\N{HORIZONTAL ELLIPSIS}"])
def test_a_secret_that_cannot_be_sent_is_not_quoted(rest, key, value):
    failure = failure_of(rest, {key: value})
    assert "invalid character" in failure
    assert "hunter2" not in failure


class TalkativeManager(AuthManager):
    def __init__(self, pin, fails_at):
        self._pin = pin
        if fails_at == "start":
            raise ValueError(f"{pin} is malformed")

    def auth_header(self):
        raise RuntimeError(f"{self._pin} was refused")


@pytest.mark.parametrize(("fails_at", "kind"), [("start", "ValueError"), ("login", "RuntimeError")])
def test_a_login_librarys_error_is_not_quoted(rest, fails_at, kind):
    properties = {"auth.type": "custom", "auth.impl": f"{__name__}.TalkativeManager"}
    failure = failure_of(rest, properties | {"auth.custom.pin": "hunter2", "auth.custom.fails-at": fails_at})
    assert f"auth.type custom failed with {kind}" in failure
    assert "hunter2" not in failure
