"""Serves an application on loopback."""

import os
import signal
import socket
import webbrowser
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware

from icelens.errors import ConfigurationError


def listen(port: int) -> socket.socket:
    """Open a listening socket on loopback. Port 0 picks a free one."""
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise ConfigurationError(
            f"cannot listen on port {port}: {os.strerror(error.errno or 0)}; choose another with --port"
        ) from None


def interrupt_on_termination() -> None:
    """Make SIGTERM and a closed terminal raise KeyboardInterrupt, so that they clean up as Ctrl-C does."""
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.default_int_handler)
    # nohup ignores SIGHUP so that the process outlives its terminal. In that case it stays ignored.
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def serve(app: FastAPI, listener: socket.socket, open_browser: bool = False) -> None:
    """Print the address, and serve `app` on the socket until the user stops it."""
    # A hostile web page can point its own host name at 127.0.0.1 (DNS rebinding), so refuse any other Host header.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    print(f"IceLens is at {url} (Ctrl-C stops it)", flush=True)
    if open_browser:
        webbrowser.open(url)
    interrupt_on_termination()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3)).run([listener])
