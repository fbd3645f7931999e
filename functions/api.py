"""Serves the API behind API Gateway."""

import asyncio
import json
from functools import cache
from typing import Any

from mangum import Mangum

import functions.logs  # noqa: F401 (formats the library's logs)
from icelens.api.app import create_app
from icelens.api.services import Services
from icelens.startup import load_settings

MAX_REPLY_BYTES = 6_291_456  # Lambda's limit of 6 MiB
_TOO_LARGE = (
    "the reply would pass Lambda's limit of 6 MB: send Accept-Encoding: gzip, "
    "or page with ?limit=1500&offset=0 and raise the offset"
)


@cache
def _adapter() -> tuple[Mangum, asyncio.AbstractEventLoop]:
    """The API behind Mangum, with its event loop. Both are made once, and kept between invocations."""
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    return Mangum(create_app(Services.from_settings(load_settings())), lifespan="off"), loop


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    """Answer one API Gateway request. A reply that is too large for Lambda becomes a 413 that says what to do."""
    adapter, loop = _adapter()
    asyncio.set_event_loop(loop)  # Mangum takes the current loop, which any asyncio.run() unsets
    reply = adapter(event, context)
    # The limit applies to the reply as Lambda serialises it. JSON's escapes can make a body six times as long.
    if len(reply["body"]) > MAX_REPLY_BYTES // 6 and len(json.dumps(reply)) > MAX_REPLY_BYTES:
        headers = {"content-type": "application/json"}
        return {"statusCode": 413, "headers": headers, "body": json.dumps({"detail": _TOO_LARGE})}
    return reply
