"""Serves a test's API over HTTP, under a path as API Gateway does."""

import threading
from contextlib import contextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from icelens.local.server import listen


@contextmanager
def under_a_stage(api):
    server = uvicorn.Server(uvicorn.Config(Starlette(routes=[Mount("/prod", api.app)]), log_level="error"))
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/prod/"
        finally:
            server.should_exit = True
            thread.join()
